# Mandarin, with Penn Chinese Treebank tags. Words of one, three and four characters are deliberately
# common: with two-character words alone, position would give the constituents away.

# People. Every verb accepts "adult" or "pupil"; some accept an occupation as well.
pronoun:
  # A content word, so that one person never fills two roles.
  forms: {sg: PN, pl: PN}
  groups:
    - {words: 我/我们}
    - {is: third, words: 他/他们 她/-}
relative:
  # Two names for one relative are forms of one word, so they never meet in a sentence.
  forms: {usual: NN, other: NN}
  groups:
    - {is: adult, words: 爸爸/父亲 妈妈/母亲 哥哥/- 姐姐/- 叔叔/- 舅舅/小舅舅 姑姑/小姑姑 表哥/大表哥 表姐/大表姐}
    - {is: elder, words: 爷爷/- 奶奶/- 外公/外祖父 外婆/外祖母}
    - {is: pupil, words: 弟弟/- 妹妹/- 表弟/小表弟 表妹/小表妹}
associate:
  forms: {sg: NN}
  groups:
    - {is: adult, words: 朋友 室友 同事 邻居 好朋友}
    - {is: pupil, words: 同学 同桌 儿子 女儿}
human:
  forms: {sg: NN, pl: NN}
  groups:
    - {is: adult, cl: 个, bare: sg, words: 小伙子/-}
    - {is: adult, bare: sg, words: 老板娘/- 班主任/-}
    - {is: adult, cl: 个, words: 年轻人/- 大学生/-}
    - {is: adult, cl: 位, words: 女士/- 先生/-}
    - {is: elder, cl: 位, bare: sg, words: 老太太/- 老先生/- 老爷爷/- 老奶奶/-}
    - {is: pupil, cl: 个, bare: sg, words: 小姑娘/- 小男孩/- 小女孩/- 小朋友/-}
    - {is: pupil, cl: 个, bare: pl, words: 孩子/孩子们 学生/学生们}
    - {is: pupil, cl: 个, words: 中学生/-}
    - {is: job, cl: 位, bare: sg, words: 厨师/- 画家/- 作家/- 记者/- 司机/- 园丁/- 歌手/- 经理/- 教授/- 律师/- 老师/- 木匠/-}
    - {is: job, cl: 位, bare: sg, words: 服务员/- 工程师/- 摄影师/- 修理工/- 快递员/- 面包师/- 设计师/- 研究员/-}
    - {is: job, cl: 位, bare: sg pl, words: 游客/游客们 运动员/运动员们 志愿者/志愿者们 客人/客人们}

# Things. "cl" is the classifier; nouns without one appear only as bare objects.
noun:
  forms: {plain: NN}
  groups:
    - {is: fruit peelable, cl: 个, words: 苹果 梨 桃子}
    - {is: fruit, cl: 个, words: 橘子 芒果 橙子 猕猴桃 火龙果}
    - {is: fruit, cl: 根, words: 香蕉}
    - {is: fruit, cl: 串, words: 葡萄}
    - {is: melon, cl: 个, words: 西瓜 哈密瓜 菠萝}
    - {is: vegetable, cl: 个, words: 西红柿 土豆 洋葱 南瓜}
    - {is: vegetable, cl: 根, words: 黄瓜 胡萝卜}
    - {is: vegetable, cl: 棵, words: 大白菜 卷心菜}
    - {is: dish, cl: 盘, words: 红烧肉 糖醋鱼 回锅肉 宫保鸡丁 麻婆豆腐 蛋炒饭}
    - {is: noodles, cl: 碗, words: 牛肉面 炸酱面 面条 馄饨 饺子 汤圆}
    - {is: soup, cl: 碗, words: 汤 鸡汤 排骨汤 小米粥 八宝粥 粥}
    - {is: snack, cl: 个, words: 包子 馒头 粽子 三明治 汉堡包 茶叶蛋}
    - {is: pastry, cl: 个, words: 面包 蛋糕 苹果派}
    - {is: sweet, cl: 盒, words: 巧克力 月饼 饼干 绿豆糕}
    - {is: drink tea, cl: 杯, words: 茶 绿茶 红茶 乌龙茶 菊花茶}
    - {is: drink, cl: 杯, words: 咖啡 牛奶 豆浆}
    - {is: drink juice, cl: 杯, words: 果汁 橙汁 苹果汁 西瓜汁}
    - {is: clothes coat, cl: 件, words: 外套 毛衣 羽绒服 大衣}
    - {is: clothes, cl: 件, words: 衬衫 运动服 风衣}
    - {is: clothes, cl: 条, words: 裤子 牛仔裤}
    - {is: shoes, cl: 双, words: 鞋 皮鞋 运动鞋 靴子}
    - {is: accessory, cl: 条, words: 围巾}
    - {is: accessory, cl: 顶, words: 帽子}
    - {is: accessory, cl: 副, words: 手套}
    - {is: glasses, cl: 副, words: 眼镜 太阳镜}
    - {is: linen, cl: 条, words: 床单 毛巾 毯子}
    - {is: book, cl: 本, words: 书 小说 杂志 漫画书 故事书}
    - {is: reference, cl: 本, words: 词典 参考书 教科书}
    - {is: letter, cl: 封, words: 信 感谢信 邀请信}
    - {is: essay, cl: 篇, words: 文章 作文 读后感}
    - {is: document, cl: 份, words: 报告 计划书 申请书}
    - {is: form, cl: 份, words: 合同 文件 申请表}
    - {is: painting, cl: 幅, words: 画 油画 山水画 水彩画}
    - {is: print, cl: 张, words: 照片 地图 海报 明信片}
    - {is: appliance, cl: 台, words: 洗衣机 电视机 空调 电冰箱 电风扇 微波炉}
    - {is: gadget, cl: 台, words: 电脑 收音机 照相机}
    - {is: gadget, cl: 部, words: 手机}
    - {is: gadget, cl: 块, words: 手表}
    - {is: bike, cl: 辆, words: 自行车 电动车 摩托车}
    - {is: car, cl: 辆, words: 车 汽车}
    - {is: furniture, cl: 张, words: 桌子 书桌}
    - {is: furniture, cl: 把, words: 椅子}
    - {is: furniture, cl: 个, words: 书架 柜子 床头柜}
    - {is: soft, cl: 张, words: 床 沙发}
    - {is: crockery tableware, cl: 个, words: 碗 杯子 盘子 玻璃杯}
    - {is: crockery, cl: 个, words: 花瓶 茶壶}
    - {is: bag, cl: 个, words: 书包 背包 行李箱 手提包}
    - {is: parcel, cl: 个, words: 包裹 箱子}
    - {is: pocketable, cl: 个, words: 钱包}
    - {is: pocketable, cl: 把, words: 钥匙}
    - {is: pocketable, cl: 张, words: 银行卡 公交卡}
    - {is: ticket, cl: 张, words: 票 火车票 电影票 飞机票}
    - {is: umbrella, cl: 把, words: 伞 雨伞}
    - {is: pen, cl: 支, words: 笔 钢笔 圆珠笔 铅笔}
    - {is: toy, cl: 个, words: 风筝 玩具熊 布娃娃 魔方}
    - {is: tree, cl: 棵, words: 树 苹果树 松树 桂花树 桃树}
    - {is: plant, cl: 盆, words: 花 兰花 仙人掌 水仙花}
    - {is: bouquet, cl: 束, words: 玫瑰花 百合花 康乃馨 郁金香}
    - {is: pet, cl: 只, words: 猫 狗 小猫 小狗 兔子}
    - {is: film, cl: 部, words: 电影 纪录片 电视剧 动画片}
    - {is: match, cl: 场, words: 比赛 足球赛 篮球赛}
    - {is: song, cl: 首, words: 歌 民歌 英文歌}
    - {is: puzzle, cl: 道, words: 题 数学题 物理题}
    - {is: eatery, cl: 家, words: 餐厅 饭馆 火锅店 咖啡馆}
    - {is: museum, cl: 座, words: 博物馆 美术馆 科技馆}
    - {is: room, cl: 个, words: 房间}
    - {is: room, cl: 间, words: 教室 卧室 办公室 会议室}
    - {is: opening, cl: 扇, words: 门 窗户}
    - {is: meal, words: 饭 早饭 午饭 晚饭}
    - {is: ball, words: 篮球 排球 乒乓球 羽毛球 网球}
    - {is: chess, words: 棋 象棋 围棋}
    - {is: plucked, words: 钢琴 吉他 古筝 电子琴}
    - {is: bowed, words: 小提琴 大提琴 二胡 手风琴}
    - {is: wind, words: 笛子 口琴 萨克斯}
    - {is: language, words: 英语 法语 德语 日语 西班牙语}
    - {is: subject, words: 数学 物理 化学 历史 地理}
    - {is: dance, words: 舞 街舞 民族舞}
    - {words: 衣服 菜 地 地板 作业 单词 课文 报纸 电视 音乐 广播 足球 太极拳 瑜伽 书法 鱼 行李 京剧}
classifier:
  content: false
  forms: {plain: M}
  groups:
    - {words: 个 位 根 串 棵 盘 碗 盒 杯 件 条 双 顶 副 本 封 篇 份 幅 张 台 部 块 辆 把 支 盆 束 只 场 首 道 家 座 间 扇}
demonstrative:
  # A content word, so that 这 or 那 never comes twice.
  forms: {plain: DT}
  groups:
    - {words: 这 那}

# "lc" is the localizer that a place takes; "none" means that it can stand without one.
place:
  forms: {plain: NN}
  groups:
    - {lc: 里, words: 厨房 客厅 书房 房间 院子 花园 教室 卧室 画室 车库}
    - {lc: 里 none, words: 图书馆 办公室 体育馆 公园 咖啡馆 食堂 电影院 会议室 宿舍 茶馆}
    - {lc: none, words: 家 学校 公司 超市 商场 书店 花店 菜市场 面包店 便利店 家具店 餐厅 游泳馆 健身房 湖边 河边 海边 郊外 门口}
    - {lc: 上, words: 阳台 操场 广场 草地 舞台 山坡}
    - {is: surface, lc: 上, words: 桌子 茶几 书桌 餐桌}
    - {lc: 上, words: 沙发 椅子}
    - {lc: 上, words: 书架 窗台 墙 床 衣架 地板}
    - {lc: 里, words: 冰箱 抽屉 衣柜 书包 口袋 篮子 背包 行李箱}
    - {is: far, lc: none, words: 火车站 机场 医院 银行 邮局 市中心 地铁站}
    - {is: sight, lc: none, words: 动物园 植物园 博物馆 美术馆 游乐园 水族馆 科技馆}
localizer:
  content: false
  forms: {plain: LC}
  groups:
    - {words: 里 上}
tool:
  forms: {plain: NN}
  groups:
    - {words: 电脑 手机 钢笔 铅笔 抹布 洗衣机 热水 砂锅 高压锅 收音机}
ride:
  forms: {plain: NN}
  groups:
    - {by: 坐, words: 地铁 公交车 出租车}
    - {by: 骑, words: 自行车 电动车}
    - {by: 开, words: 车}
ride_verb:
  forms: {plain: VV}
  groups:
    - {words: 坐 骑 开}
occasion:
  forms: {plain: NN}
  groups:
    - {is: outdoor, words: 比赛 运动会 足球赛 演唱会 马拉松 烟花表演 野餐 音乐节 网球赛}

# Verbs with a bare object. "use" names the frames they fit, "at" where they happen, "go" where one goes to do them.
activity:
  forms: {plain: VV}
  groups:
    - {use: hobby long, subj: adult pupil elder, obj: book, at: 图书馆 书房 房间 咖啡馆 家, go: 图书馆 书店, how: absorbed, words: 看 读}
    - {use: hobby long, subj: adult elder, obj: 报纸, at: 客厅 书房 阳台, how: absorbed, words: 看}
    - {use: hobby long, subj: adult pupil elder, obj: film match 电视, at: 客厅 家 房间, how: absorbed, words: 看}
    - {use: hobby, subj: adult pupil, obj: 电影, at: 电影院, go: 电影院, tool: 电脑 手机, words: 看}
    - {use: hobby long, subj: adult elder, obj: 音乐 广播 京剧, at: 房间 客厅 阳台, tool: 手机 收音机, how: calm, words: 听}
    - {use: hobby skill long, subj: adult pupil, obj: ball, at: 体育馆 学校, go: 体育馆, how: merry, words: 打}
    - {use: hobby skill long, subj: adult pupil, obj: 足球, at: 操场 草地, go: 操场, how: merry, words: 踢}
    - {use: hobby skill, subj: adult elder, obj: 太极拳, at: 公园 广场 院子, go: 公园, words: 打}
    - {use: hobby skill long, subj: adult pupil elder, obj: chess, at: 公园 院子 客厅, go: 公园, how: focused, words: 下}
    - {use: hobby skill long, subj: adult pupil, obj: plucked, at: 客厅 房间 家, how: focused, words: 弹}
    - {use: hobby skill long, subj: adult pupil, obj: bowed, at: 客厅 房间 家, how: focused, words: 拉}
    - {use: hobby skill, subj: adult pupil, obj: wind, at: 院子 湖边 房间, words: 吹}
    - {use: hobby skill, subj: adult pupil, obj: song 京剧, at: 客厅 院子 公园, how: merry, words: 唱}
    - {use: hobby skill, subj: adult pupil, obj: dance, at: 广场 舞台, how: merry, words: 跳}
    - {use: hobby skill long, subj: adult pupil, obj: 油画 山水画 水彩画, at: 画室 书房 家, go: 画室, how: focused, words: 画}
    - {use: hobby long, subj: adult elder, obj: 书法, at: 书房 家, how: focused, words: 练}
    - {use: hobby long, subj: adult, obj: 瑜伽, at: 健身房 客厅 家, go: 健身房, words: 练}
    - {use: hobby skill long, subj: adult elder, obj: 鱼, at: 河边 湖边, go: 河边 湖边 海边, words: 钓}
    - {use: hobby, subj: adult pupil, obj: 风筝, at: 公园 广场 草地, go: 公园 郊外 海边, how: merry, words: 放}
    - {use: hobby, subj: adult elder, obj: tea, at: 客厅 院子 茶馆, go: 茶馆, how: calm, words: 喝}
    - {use: hobby, subj: adult, obj: 咖啡, at: 阳台 办公室 书房, how: calm, words: 喝}
    - {use: hobby skill, subj: adult elder, obj: 毛衣 围巾, at: 客厅 家, how: deft, words: 织}
    - {use: study long, subj: pupil, obj: 作业 作文, at: 教室 房间 图书馆 家, go: 图书馆 教室, tool: 钢笔 铅笔, how: focused, words: 写}
    - {use: study long, subj: pupil, obj: 单词 课文, at: 教室 房间 宿舍, how: focused, words: 背}
    - {use: study long, subj: pupil, obj: subject 英语, at: 教室 图书馆 家, go: 图书馆 教室, how: focused, words: 复习 预习}
    - {use: study long, subj: pupil, obj: 数学题 物理题, at: 教室 图书馆 房间, how: focused, words: 做}
    - {use: study long, subj: adult, obj: language, at: 图书馆 家, how: focused, words: 学}
    - {use: work long, subj: adult 经理 工程师 研究员, obj: 报告 计划书, at: 办公室 书房 咖啡馆, tool: 电脑, how: focused, words: 写 修改}
    - {use: work long, subj: adult 律师 经理, obj: 文件, at: 办公室 会议室, how: careful, words: 整理 翻译}
    - {use: chore skill, subj: adult elder 厨师, obj: dish 饭 菜, at: 厨房 家, words: 做}
    - {use: chore, subj: adult elder, obj: 早饭 午饭 晚饭, at: 厨房, words: 准备}
    - {use: chore skill, subj: adult elder, obj: 饺子 馄饨 粽子, at: 厨房 家, how: deft, words: 包}
    - {use: chore, subj: adult 厨师, obj: vegetable 菜, at: 厨房, how: deft, words: 切}
    - {use: chore, subj: adult elder 厨师, obj: 鸡汤 排骨汤, at: 厨房, tool: 砂锅 高压锅, words: 炖}
    - {use: chore, subj: adult elder, obj: 粥 小米粥 八宝粥, at: 厨房, tool: 砂锅, words: 熬}
    - {use: skill hobby, subj: adult, obj: 面包 蛋糕 饼干, at: 厨房 家, words: 烤}
    - {use: chore tidy, subj: adult pupil 服务员, obj: 碗 盘子 杯子, at: 厨房, tool: 热水, words: 洗}
    - {use: chore tidy, subj: adult, obj: 衣服 床单, at: 家 阳台, tool: 洗衣机, words: 洗}
    - {use: chore, subj: adult elder, obj: 衣服 床单, at: 阳台 院子, words: 晾}
    - {use: chore tidy, subj: adult pupil 服务员, obj: 桌子 窗户 地板, at: 客厅 厨房, tool: 抹布, how: careful, words: 擦}
    - {use: chore tidy, subj: adult pupil, obj: 地, at: 客厅 厨房, words: 扫 拖}
    - {use: chore tidy, subj: adult pupil, obj: 房间 卧室, at: 家, how: careful, words: 打扫 整理}
    - {use: chore, subj: adult, obj: 行李, at: 房间 卧室, words: 收拾}
    - {use: chore, subj: adult elder 园丁, obj: 花, at: 阳台 院子 花园, words: 浇}
    - {use: chore skill, subj: adult, obj: bike, at: 院子 车库 门口, how: focused, words: 修}
    - {use: chore, subj: adult pupil elder, obj: 猫 狗 兔子, at: 院子, words: 喂}

# Verbs that bring something new into the discourse, so their object can be indefinite.
# "ago": small events are worth reporting only when they are recent.
obtain:
  forms: {plain: VV}
  groups:
    - {use: buy gift, ago: past, subj: adult elder, obj: 葡萄 melon sweet, at: 超市, words: 买}
    - {use: buy, ago: past, subj: adult elder, obj: vegetable, at: 菜市场 超市, words: 买}
    - {use: buy gift, ago: recent, subj: adult pupil, obj: snack 面包, at: 便利店 食堂, words: 买}
    - {use: buy gift, ago: past, subj: adult elder, obj: clothes shoes accessory bag, at: 商场, words: 买 挑}
    - {use: buy gift, ago: past, subj: adult, obj: gadget appliance, at: 商场, words: 买}
    - {use: buy gift, ago: past, subj: adult pupil, obj: book reference, at: 书店, words: 买}
    - {use: buy gift, ago: past, subj: adult, obj: bouquet plant, at: 花店, words: 买}
    - {use: buy gift, ago: past, subj: adult pupil, obj: pen umbrella, at: 超市 便利店, words: 买}
    - {use: buy, ago: past, subj: adult, obj: furniture soft, at: 家具店, words: 买 订}
    - {use: buy gift, ago: past, subj: adult, obj: 蛋糕, at: 面包店, words: 订}
    - {use: order gift, ago: recent, subj: adult, obj: dish 牛肉面 炸酱面, at: 餐厅, words: 点}
    - {use: order, ago: past, subj: adult pupil, obj: book reference, at: 图书馆, words: 借}
    - {use: order, ago: past, subj: adult 游客, obj: 自行车 电动车, at: 湖边 海边, words: 租}
    - {use: eat, ago: recent, subj: adult pupil elder, obj: noodles snack, at: 食堂 餐厅 家, words: 吃}
    - {use: eat, ago: recent, subj: adult pupil elder, obj: fruit, words: 吃}
    - {use: eat, ago: recent, subj: adult 客人, obj: tea juice 咖啡, at: 咖啡馆 餐厅, words: 喝}
    - {use: eat, ago: recent, subj: adult pupil elder, obj: soup 豆浆, at: 食堂 家, words: 喝}
    - {use: make gift cook, ago: recent, subj: adult elder 厨师, obj: dish, at: 厨房, words: 做}
    - {use: make gift cook, ago: recent, subj: adult elder 厨师, obj: noodles 粥, at: 厨房, words: 煮}
    - {use: make gift cook, ago: recent, subj: adult 面包师, obj: pastry, at: 厨房, words: 烤}
    - {use: make gift cook, ago: recent, subj: adult elder, obj: tea, words: 泡 沏}
    - {use: make gift cook, ago: recent, subj: adult, obj: juice, words: 榨}
    - {use: gift, ago: now, subj: adult elder 服务员, obj: drink, words: 倒}
    - {use: gift, ago: now, subj: adult elder, obj: soup, words: 盛}
    - {use: gift, ago: now, subj: adult elder, obj: peelable, words: 削}
    - {use: gift, ago: now, subj: adult pupil, obj: 橘子 香蕉 橙子, words: 剥}
    - {use: make gift, subj: adult elder, obj: 毛衣 accessory, words: 织}
    - {use: make gift, ago: past, subj: adult pupil 画家, obj: painting, at: 画室, words: 画}
    - {use: gift, ago: past, subj: adult pupil, obj: 信 感谢信, words: 写 寄}
    - {use: make, ago: past, subj: pupil, obj: essay, at: 教室 图书馆, words: 写}
    - {use: make, ago: past, subj: adult 经理 工程师, obj: document, at: 办公室, words: 写 起草}
    - {use: make gift, ago: past, subj: adult 摄影师 记者, obj: 照片, at: 海边 湖边 公园, words: 拍}
    - {use: make, ago: past, subj: adult elder 园丁, obj: tree, at: 院子 花园 山坡, words: 种 栽}
    - {use: keep, ago: past, subj: adult elder, obj: pet, words: 收养}
    - {use: keep, subj: adult elder, obj: pet, words: 养}
    - {use: make gift, ago: recent, subj: adult pupil 歌手, obj: song, at: 舞台, words: 唱}
    - {use: chance, ago: past, subj: adult pupil, obj: pocketable 手机, at: 操场 公园 门口 草地, words: 捡到}
    - {use: chance, ago: past, subj: adult pupil, obj: letter 包裹 明信片, words: 收到}

# Verbs with a definite object and a result complement ("res").
affect:
  forms: {plain: VV}
  groups:
    - {use: task, subj: adult pupil, obj: clothes linen tableware 运动鞋, res: 干净, state: washed, words: 洗}
    - {use: task, subj: adult pupil, obj: furniture opening 皮鞋 花瓶, res: 干净, state: clean, words: 擦}
    - {use: task, subj: adult pupil 志愿者, obj: room, res: 干净, state: clean, words: 打扫}
    - {use: task, subj: adult pupil, obj: room 书架 书桌, res: 好, state: neat, words: 整理 收拾}
    - {use: task, subj: adult, obj: 衬衫 裤子 毯子 床单, res: 好, state: neat, words: 叠}
    - {use: task hard, subj: adult 修理工, obj: appliance gadget bike car, res: 好, words: 修}
    - {use: task hard finish, subj: adult pupil, obj: essay letter, res: 完 好, words: 写}
    - {use: task hard finish, subj: adult 经理 工程师, obj: document, res: 完 好, words: 写 改}
    - {use: task finish, subj: adult, obj: 申请表, res: 完 好, words: 填}
    - {use: task hard finish, subj: adult 律师, obj: 合同 文件 文章, res: 完, words: 翻译}
    - {use: task hard finish, subj: pupil, obj: puzzle, res: 完, words: 做}
    - {use: hard finish, subj: adult pupil elder, obj: book, res: 完, words: 看 读}
    - {use: finish, subj: adult pupil, obj: film, res: 完, words: 看}
    - {use: hard finish, subj: adult pupil 画家, obj: painting, res: 完 好, words: 画}
    - {use: hard finish, subj: adult elder, obj: 毛衣 围巾, res: 完 好, words: 织}
    - {use: finish gone, subj: adult pupil, obj: dish noodles sweet, res: 完 光, words: 吃}
    - {use: finish gone, subj: adult pupil, obj: drink soup, res: 完 光, words: 喝}
    - {use: task, subj: adult pupil, obj: opening, res: 上 好, words: 关}
    - {use: task, subj: adult, obj: 门 bike, res: 好, words: 锁}
    - {use: task, subj: adult, obj: vegetable melon, res: 好, words: 切}
    - {use: hard, subj: adult pupil, obj: pocketable ticket 眼镜 手表, res: 到, words: 找}
    - {use: hard, subj: adult, obj: book reference, res: 到, words: 买}
    - {use: hard, subj: adult pupil, obj: song, res: 会, words: 学}
    - {use: gone, subj: adult, obj: furniture soft parcel, res: 走, words: 搬}
    - {use: gone, subj: adult pupil, obj: book reference umbrella pen, res: 走, words: 借 拿}
    - {use: gone, subj: adult, obj: bike, res: 走, words: 骑}
    - {use: gone, subj: adult 司机, obj: car, res: 走, words: 开}
    - {use: gone, subj: adult, obj: bike car appliance, res: 掉, words: 卖}
    - {use: mishap, subj: adult pupil, obj: crockery, res: 碎, words: 打 摔}
    - {use: mishap, subj: adult pupil, obj: gadget glasses, res: 坏, words: 摔 弄}
    - {use: mishap, subj: adult pupil, obj: pocketable ticket umbrella pen, res: 丢, words: 弄}
    - {use: mishap, subj: adult pupil, obj: clothes shoes linen, res: 脏 湿, words: 弄}
    - {use: mishap, subj: adult pupil, obj: print, res: 破, words: 撕}
    - {use: mishap, subj: adult pupil, obj: drink soup, res: 洒, words: 碰}
result:
  forms: {verb: VV, adjective: VA}
  groups:
    - {words: 完/- 上/- 到/- 会/- 走/- 掉/- 丢/- 洒/- 碎/- 破/- 光/- -/好 -/干净 -/坏 -/脏 -/湿}
outcome:
  forms: {plain: VA}
  groups:
    - {is: clean washed, words: 干干净净}
    - {is: clean, words: 一尘不染}
    - {is: neat, words: 整整齐齐}

# "to": where the object ends up; "use": at (V 在), into (V 进), stay (V 着), out (V 出), lost (忘在).
position:
  forms: {plain: VV}
  groups:
    - {use: at stay, obj: book reference pen glasses 手机 钥匙, to: 桌子 茶几 书桌 抽屉, words: 放}
    - {use: at stay, obj: book reference, to: 书架, words: 放 摆}
    - {use: at stay, obj: dish soup noodles tableware, to: 餐桌 桌子, words: 放 摆}
    - {use: at stay, obj: plant 花瓶, to: 窗台 茶几 阳台, words: 放 摆}
    - {use: at stay, obj: painting 地图 照片, to: 墙 客厅 书房, words: 挂}
    - {use: at stay, obj: print, to: 墙, words: 贴}
    - {use: at stay, obj: clothes, to: 衣架 衣柜, words: 挂}
    - {use: at stay, obj: clothes linen, to: 阳台 院子, words: 晾}
    - {use: at stay, obj: bike car, to: 门口 车库 院子, words: 停}
    - {use: at stay into, obj: fruit melon vegetable 蛋糕, to: 冰箱, words: 放}
    - {use: into, obj: book pen reference, to: 书包 背包, words: 装 塞 放}
    - {use: into, obj: pocketable ticket 手机, to: 口袋 背包 抽屉, words: 塞 放}
    - {use: into, obj: clothes shoes, to: 行李箱, words: 装 塞}
    - {use: into, obj: furniture parcel, to: 书房 卧室 房间, words: 搬}
    - {use: out, obj: pocketable ticket pen, to: 口袋 书包 背包, words: 掏 拿}
    - {use: out, obj: fruit melon 蛋糕, to: 冰箱 篮子, words: 拿 取}
    - {use: out, obj: letter form 照片 地图, to: 抽屉 背包, words: 拿 翻 取}
    - {use: out, obj: clothes linen, to: 衣柜 行李箱, words: 拿 找}
    - {use: lost, obj: pocketable umbrella glasses accessory 手机 背包, to: 办公室 图书馆 餐厅 公司 食堂 宿舍 健身房, words: 忘 落}
transfer:
  forms: {plain: VV}
  groups:
    - {obj: book pen bouquet toy accessory painting sweet 手表, words: 送给}
    - {obj: drink fruit umbrella pen 毛巾, words: 递给}
    - {obj: book reference umbrella bike 照相机, words: 借给}
    - {obj: 信 照片 明信片 包裹, words: 寄给}
    - {obj: form 报告 钥匙, words: 交给}
    - {use: back, obj: book reference umbrella pen 钥匙 自行车, words: 还给}
carry:
  forms: {plain: VV}
  groups:
    - {use: wear, obj: coat 衬衫 运动服 风衣 牛仔裤 皮鞋 运动鞋 靴子, words: 穿}
    - {use: wear, obj: accessory glasses 手表, words: 戴}
    - {use: hold, obj: book umbrella 地图, words: 拿}
    - {use: hold, obj: 猫 小狗 玩具熊 箱子 西瓜, words: 抱}
    - {use: hold, obj: drink soup dish, words: 端}
    - {use: hold, obj: bouquet, words: 捧}
    - {use: hold, obj: 行李箱 手提包, words: 提 拎}
experience:
  forms: {plain: VV}
  groups:
    - {obj: dish 炸酱面 火龙果 绿豆糕, kind: bare, words: 吃 尝 做}
    - {obj: 乌龙茶 菊花茶 八宝粥 西瓜汁, kind: bare, words: 喝}
    - {obj: language plucked bowed 书法 围棋 太极拳, kind: bare, words: 学}
    - {obj: 猫 狗 兔子 兰花, kind: bare, words: 养}
    - {obj: 摩托车 电动车, kind: bare, words: 骑}
    - {obj: book 文章, kind: definite, words: 读 看}
    - {obj: film, kind: definite, words: 看}
    - {obj: song, kind: definite, words: 听 唱}
    - {obj: museum, kind: definite, words: 参观 去}
    - {obj: eatery, kind: definite, words: 去}
    - {obj: painting 照片, kind: definite, words: 见}
    - {obj: clothes shoes, kind: definite, words: 穿}
    - {obj: appliance 照相机 电脑, kind: definite, words: 用}
brief:
  # The verb comes twice in 看了看, so this is not a content category.
  content: false
  forms: {plain: VV}
  groups:
    - {obj: print painting form document, words: 看}
    - {obj: dish soup tea, words: 尝}
    - {obj: clothes shoes accessory, words: 试}
    - {obj: book reference, words: 翻}
    - {obj: pet, words: 摸 抱}
    - {obj: bouquet, words: 闻}
    - {obj: glasses furniture, words: 擦}
intransitive:
  forms: {plain: VV}
  groups:
    - {use: event, subj: adult pupil, words: 迟到 感冒 发烧 请假 生病}
    - {use: event, subj: adult, words: 出差 加班 搬家}
    - {use: event change, subj: adult pupil elder, words: 回来 出发 回家 出门}
    - {use: change, subj: adult pupil elder, words: 起床 睡着 到家 出院}
    - {use: change, subj: adult pupil elder, words: 来 到 醒 睡 走}
    - {use: event, subj: adult pupil elder, words: 病}
    - {use: change, subj: adult, words: 下班}
    - {use: change, subj: pupil, words: 放学 放假}
    - {use: change, subj: elder, words: 退休}
    - {use: pastime outdoor, subj: adult elder, at: 公园 湖边 河边 海边, go: 公园 湖边 河边 海边, words: 散步}
    - {use: pastime outdoor, subj: adult pupil, at: 操场 公园 河边, go: 操场 公园, words: 跑步 锻炼}
    - {use: pastime, subj: adult pupil, at: 游泳馆, go: 游泳馆, words: 游泳}
    - {use: pastime outdoor, subj: adult pupil, at: 郊外 湖边, go: 郊外 海边 湖边, words: 野餐 露营 写生}
    - {use: rest, subj: adult pupil elder, at: 房间 卧室 沙发, words: 休息 睡觉}
    - {use: rest, subj: adult 经理 工程师 律师, at: 办公室 公司, words: 开会 加班 值班}
    - {use: rest, subj: pupil, at: 教室 学校, words: 上课 考试 排练}
perform:
  forms: {plain: VV}
  groups:
    - {subj: adult pupil 运动员, so: 快 慢, words: 跑 游 走}
    - {subj: adult pupil elder, so: 早 晚, words: 起 睡 来}
    - {subj: adult pupil elder, so: 香 沉 踏实, words: 睡}
    - {subj: adult pupil 游客, so: 开心 高兴 尽兴, words: 玩}
    - {subj: adult pupil, so: 开心 灿烂, words: 笑}
    - {subj: adult 老师 教授, so: 清楚 详细 明白, words: 讲 解释 说}
    - {subj: pupil, so: 好 出色, words: 表现 回答}
    - {subj: adult elder, so: 好 快, words: 恢复}
    - {subj: adult pupil, so: 充分 认真, words: 准备}
extent:
  forms: {plain: VA}
  groups:
    - {words: 快 慢 早 晚 香 沉 踏实 开心 高兴 尽兴 灿烂 清楚 详细 明白 好 出色 充分 认真}
social:
  forms: {plain: VV}
  groups:
    - {use: ask, words: 让 叫 提醒 催}
    - {use: plan, words: 打算 准备 计划 决定}
    - {use: think, words: 觉得}
    - {use: learn, words: 听说}
    - {use: like, words: 喜欢 爱}
    - {use: chat, words: 聊天 说话}
copy:
  # The second verb of 弹钢琴弹得很好.
  content: false
  forms: {plain: VV}
  groups:
    - {words: 打 踢 弹 拉 吹 唱 跳 下 做}
pet_verb:
  forms: {plain: VV}
  groups:
    - {words: 趴 躺 卧}
weather:
  forms: {plain: VV}
  groups:
    - {words: 下雨 下雪}

# Predicates. "tone" keeps praise and complaint apart.
adjective:
  forms: {plain: VA}
  groups:
    - {tone: good, of: fruit melon, words: 甜 新鲜 好吃 大}
    - {tone: good, of: vegetable, words: 新鲜 嫩 大}
    - {tone: good, of: dish noodles snack pastry, words: 香 好吃 可口}
    - {tone: good, of: sweet, words: 好吃 精致}
    - {tone: good, of: soup tea 咖啡 豆浆, words: 香 好喝}
    - {tone: good, of: juice, words: 好喝 新鲜}
    - {tone: good, of: clothes, words: 漂亮 合身 时髦 舒服}
    - {tone: good, of: shoes, words: 舒服 轻便 好看 合脚}
    - {tone: good, of: coat accessory 毯子, words: 暖和 好看 厚实}
    - {tone: good, of: book film, words: 有趣 精彩 好看}
    - {tone: good, of: reference, words: 实用 有用}
    - {tone: good, of: essay, words: 生动 感人 精彩}
    - {tone: good, of: document, words: 详细 清楚}
    - {tone: good, of: painting bouquet 花 兰花 照片, words: 美 漂亮 好看}
    - {tone: good, of: appliance gadget, words: 好用 耐用}
    - {tone: good, of: appliance, words: 省电}
    - {tone: good, of: bike bag umbrella, words: 结实 轻便 漂亮}
    - {tone: good, of: furniture, words: 结实 漂亮}
    - {tone: good, of: soft, words: 软 舒服}
    - {tone: good, of: crockery, words: 精致 漂亮}
    - {tone: good, of: pet, words: 可爱 聪明 活泼 乖}
    - {tone: good, of: song, words: 好听 动人}
    - {tone: good, of: match, words: 精彩 激烈}
    - {tone: good, of: room, words: 宽敞 明亮 整洁 安静}
    - {tone: good, of: eatery, words: 有名 热闹 实惠}
    - {tone: good, of: museum, words: 有名 大}
    - {tone: good, of: tree, words: 高 粗 茂盛}
    - {tone: bad, of: dish soup noodles, words: 咸 淡 烫}
    - {tone: bad, of: dish, words: 油腻}
    - {tone: bad, of: 橘子 橙子 葡萄 猕猴桃 菠萝 橙汁, words: 酸}
    - {tone: bad, of: tea 咖啡, words: 苦 浓 烫}
    - {tone: bad, of: clothes shoes, words: 紧 小 贵 旧}
    - {tone: bad, of: appliance gadget bike car furniture, words: 贵 旧}
    - {tone: bad, of: parcel bag, words: 重}
    - {tone: bad, of: film 小说 essay, words: 长 无聊}
    - {tone: bad, of: puzzle, words: 难 复杂}
    - {tone: bad, of: room, words: 乱 暗 冷 闷}
    - {tone: bad, of: eatery, words: 吵 远 贵}
trait:
  forms: {plain: VA}
  groups:
    - {is: character, words: 热情 细心 幽默 开朗 勤快 友好 善良 诚实 谦虚 大方 乐观}
    - {is: measure, words: 高 瘦 忙 细心 勤快 开朗}
    - {is: condition, words: 饿 渴 困 累 瘦}
    - {is: attitude, words: 客气 热情 友好 好 耐心}
# Modifiers before a noun: short ones stand bare, the others take 的.
short:
  forms: {plain: JJ}
  groups:
    - {of: clothes shoes gadget appliance bike car furniture soft bag, fresh: any, words: 新}
    - {of: clothes shoes gadget bike furniture 照片 杂志, fresh: old, words: 旧}
    - {of: 衬衫 毛衣 外套 围巾 帽子 雨伞 书包, fresh: any, words: 红 蓝 白 黑}
    - {of: 西瓜 苹果 蛋糕 箱子 南瓜 花瓶, fresh: any, words: 大}
    - {of: 牛奶 咖啡 豆浆 茶 包子, fresh: any, words: 热}
    - {of: 毛衣 外套 大衣 毯子, fresh: any, words: 厚}
modifier:
  forms: {plain: JJ}
  groups:
    - {of: clothes shoes accessory bag umbrella bike car, words: 黑色 白色 蓝色 灰色 红色 深蓝色 咖啡色}
    - {of: fruit melon vegetable, words: 新鲜}
    - {of: noodles soup 包子 馒头, words: 热腾腾 热乎乎}
    - {of: dish pastry, words: 香喷喷}
    - {of: book film, words: 有趣}
    - {of: reference 书 小说, words: 厚厚}
    - {of: bouquet plant painting 围巾, words: 漂亮}
    - {of: crockery 手表 蛋糕 sweet 钢笔, words: 精美}
    - {of: pet 玩具熊 布娃娃, words: 可爱 毛茸茸}
    - {of: song, words: 动听 欢快}
    - {of: document, words: 详细 简短}
    - {of: gadget appliance furniture, words: 崭新}
degree:
  content: false
  forms: {plain: AD}
  groups:
    - {tone: good, words: 很 非常 特别 真}
    - {tone: bad, words: 有点 有点儿 有些}
manner:
  forms: {plain: AD}
  groups:
    - {is: absorbed, words: 津津有味 聚精会神 安静}
    - {is: focused, words: 认真 专心 全神贯注 专心致志}
    - {is: merry, words: 开心 兴高采烈 高高兴兴}
    - {is: calm, words: 悠闲 静静}
    - {is: deft, words: 熟练 不紧不慢}
    - {is: careful, words: 仔细 认真}
    - {is: entering, words: 慢慢 悄悄 急匆匆 笑眯眯 高高兴兴}
adverb:
  forms: {plain: AD}
  groups:
    - {is: often, words: 经常 常常 偶尔 时常}
    - {is: sure, words: 可能 好像}
    - {is: quick, words: 赶紧 马上 尽快}
time:
  forms: {plain: NT}
  groups:
    - {is: past day, words: 昨天 前天 星期天 星期六}
    - {is: past, words: 上周 上周末 大前天 今天}
    - {is: future day, words: 明天 后天 星期天 星期六}
    - {is: future, words: 下周 下周末 周末}
    - {is: part, words: 上午 下午}
    - {is: recent now, words: 刚才}
    - {is: recent, words: 中午}
    - {words: 晚上}

# The categories below serve the twins: modifiers that no function character sets off.
genre:
  forms: {plain: NN}
  groups:
    - {of: 小说, words: 历史 科幻 武侠 侦探}
    - {of: 杂志, words: 时尚 体育 科学}
    - {of: 故事书 漫画书, words: 儿童}
    - {of: 电影, words: 科幻 喜剧 动作}
    - {of: 纪录片 电视剧, words: 历史}
    - {of: 比赛, words: 网球 游泳 乒乓球}
    - {of: 音乐, words: 民族 电子 爵士}
    - {of: 广播, words: 新闻 英语}
    - {of: 作业, words: 数学 语文 暑假}
    - {of: 单词 课文 作文, words: 英语 法语}
    - {of: 蛋糕, words: 水果 奶油 巧克力}
    - {of: 面包 饼干, words: 黄油 椰子}
    - {of: 饺子 馄饨, words: 猪肉 白菜 虾仁}
    - {of: 粽子, words: 红枣 豆沙}
    - {of: 粥, words: 南瓜 海鲜}
    - {of: 围巾, words: 羊毛}
    - {of: 报告 计划书, words: 项目 销售}
    - {of: 文件, words: 法律 技术}
    - {of: 油画, words: 风景 人物}
quality:
  forms: {plain: JJ}
  groups:
    - {of: 电影 歌 动画片, words: 老}
    - {of: 单词 课文 歌, words: 新}
    - {of: 盘子 杯子, words: 脏}
    - {of: 报纸 杂志 自行车, words: 旧}
    - {of: 茶, words: 热 浓}
    - {of: 咖啡, words: 黑 冰}
    - {of: 音乐, words: 古典}
agent:
  forms: {sg: NN}
  groups:
    - {is: adult, words: 司机 护士 警察 导游 保安 教练 医生 会计 秘书 邮差 歌手 画家 姑娘 青年 商人 房东}
    - {is: adult, words: 年轻人 留学生 研究生 主持人 科学家 外国人 清洁工 董事长 班主任 实习生 建筑工 收藏家}
    - {is: pupil, words: 男孩 女孩 学生 少年 男生 女生 班长 中学生 高中生 初中生 插班生 课代表}
acquaintance:
  forms: {sg: NN}
  groups:
    - {is: adult, words: 哥哥 姐姐 父亲 母亲 舅舅 姑姑 姐夫 姨妈 婶婶 同事 室友 邻居 表姐}
    - {is: adult, words: 外祖父 外祖母 女朋友 男朋友 前同事 表妹夫 表姐夫 曾祖母 儿媳妇 合伙人}
    - {is: pupil, words: 弟弟 妹妹 侄女 外甥 同桌 女儿 外孙女 外甥女 干女儿}
title:
  forms: {plain: NN}
  groups:
    - {of: 司机, words: 出租车 卡车 公交车}
    - {of: 护士 医生, words: 儿科 外科 急诊室}
    - {of: 教练, words: 篮球 游泳 乒乓球}
    - {of: 保安 清洁工, words: 酒店 商场 博物馆}
    - {of: 会计 秘书 董事长 实习生, words: 公司}
    - {of: 主持人, words: 电台 电视台}
    - {of: 警察, words: 交通}
    - {of: 歌手, words: 摇滚 民谣}
    - {of: 商人 收藏家, words: 珠宝 古董}
    - {of: 研究生, words: 历史系 医学院}
place_owner:
  forms: {plain: NN}
  groups:
    - {of: 图书馆 体育馆 操场, words: 学校 大学}
    - {of: 公园 广场 健身房, words: 社区}
    - {of: 会议室, words: 公司}
