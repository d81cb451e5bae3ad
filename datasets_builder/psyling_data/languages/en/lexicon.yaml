# Model-written. Verbs and adjectives name the classes, or the single nouns, that they go with.

# Every occupation takes either pronoun. Kin need a possessive.
person:
  forms: {sg: NN, pl: NNS}
  groups:
    - {is: adult stranger, pro: he, words: man/men}
    - {is: adult stranger, pro: she, words: woman/women}
    - {is: child stranger, pro: he, words: boy/boys}
    - {is: child stranger, pro: she, words: girl/girls}
    - {is: child, pro: he she, words: -/children}
    - {is: adult kin, pro: he, words: father/- grandfather/-}
    - {is: adult kin, pro: he, words: uncle/-}
    - {is: adult, pro: he she, words: tenant/tenants}
    - {is: adult kin, pro: she, words: mother/- grandmother/-}
    - {is: adult kin, pro: she, words: aunt/-}
    - {is: adult kin, pro: he, words: brother/-}
    - {is: adult kin, pro: she, words: sister/-}
    - {is: adult kin, pro: he she, words: cousin/cousins}
    - {is: adult kin, pro: he she, words: friend/friends}
    - {is: adult kin, pro: he she, words: neighbor/neighbors}
    - {is: adult kin, pro: he she, words: roommate/-}
    - {is: child kin, pro: he, words: nephew/-}
    - {is: child kin, pro: she, words: niece/-}
    - {is: staff caterer, pro: he she, work: restaurant hotel, words: chef/- cook/cooks}
    - {is: staff, pro: he she, work: market, words: baker/-}
    - {is: staff, pro: he, work: restaurant cafe, words: waiter/waiters}
    - {is: staff custodian, pro: he she, work: school museum hotel, words: cleaner/cleaners janitor/-}
    - {is: staff, pro: he she, work: palace castle, words: gardener/gardeners}
    - {is: staff, pro: he she, words: farmer/farmers}
    - {is: staff, pro: he she, work: garage, words: mechanic/mechanics}
    - {is: staff, pro: he she, words: plumber/- electrician/-}
    - {is: staff crew, pro: he she, words: carpenter/carpenters builder/builders -/workers}
    - {is: staff, pro: he she, words: tailor/-}
    - {is: staff, pro: he she, words: teacher/teachers}
    - {is: staff, pro: he she, work: university, words: professor/-}
    - {is: learner, pro: he she, words: student/students}
    - {is: staff medic, pro: he she, work: clinic hospital, words: doctor/doctors nurse/nurses}
    - {is: staff analyst, pro: he she, work: university institute, words: scientist/scientists researcher/researchers}
    - {is: staff designer, pro: he she, words: engineer/engineers architect/architects}
    - {is: staff boss, pro: he she, words: manager/- director/-}
    - {is: staff admin, pro: he she, work: bank embassy, words: secretary/- clerk/- assistant/-}
    - {is: staff, pro: he she, work: firm, words: lawyer/lawyers accountant/-}
    - {is: staff press, pro: he she, work: newspaper, words: journalist/journalists reporter/reporters}
    - {is: staff writer, pro: he she, words: author/- editor/-}
    - {is: staff, pro: he she, words: artist/-}
    - {is: staff performer, pro: he she, words: musician/musicians pianist/- violinist/-}
    - {is: staff, pro: he she, words: singer/singers actor/actors}
    - {is: staff, pro: he she, work: university, words: librarian/-}
    - {is: staff, pro: he she, work: museum palace bank, words: guard/guards}
    - {is: staff police, pro: he she, words: detective/detectives inspector/-}
    - {is: staff, pro: he she, words: driver/- courier/-}
    - {is: staff mariner, pro: he she, words: sailor/sailors captain/-}
    - {is: official, pro: he she, words: mayor/- minister/-}
    - {is: sightseer, pro: he she, words: tourist/tourists visitor/visitors}
    - {is: walker, pro: he she, words: hiker/hikers climber/climbers}
    - {pro: he she, words: passenger/passengers traveler/travelers}
    - {pro: he she, words: customer/customers guest/guests}
    - {pro: he she, words: athlete/athletes runner/runners}

# A noun has only the numbers that are natural with its verbs. A unique noun is always definite.
# Nouns of one set can be compared and coordinated.
noun:
  forms: {sg: NN, pl: NNS}
  groups:
    - {is: fruit peelable, set: fruit, words: -/apples -/pears -/peaches}
    - {is: fruit berry, set: fruit, words: -/strawberries -/cherries -/plums}
    - {is: vegetable peelable, set: vegetable, words: -/potatoes -/carrots -/onions}
    - {is: vegetable, set: vegetable, words: -/tomatoes -/mushrooms -/peppers}
    - {is: dish mass, words: soup/-}
    - {is: dish mass, words: stew/- sauce/- curry/-}
    - {is: grain mass, words: rice/-}
    - {is: grain mass, words: pasta/-}
    - {is: grain, words: -/noodles}
    - {is: mass, words: bread/-}
    - {is: pastry, set: pastry, words: cake/- -/cookies -/muffins}
    - {is: pastry, set: pastry, words: pie/-}
    - {words: sandwich/sandwiches}
    - {is: mass, words: cheese/-}
    - {is: beverage mass, words: coffee/- tea/-}
    - {is: beverage mass, words: juice/-}
    - {is: beverage mass, words: lemonade/-}
    - {is: crockery, set: crockery, words: -/plates -/bowls -/cups}
    - {is: cookware, set: cookware, words: pot/pots pan/pans}
    - {is: cutlery, set: cutlery, words: -/forks -/spoons}
    - {is: garment light owned, set: garment, words: shirt/shirts blouse/-}
    - {is: garment light owned, set: garment, words: dress/- skirt/-}
    - {is: garment outerwear owned, set: outerwear, words: coat/- jacket/-}
    - {is: garment woolen owned, set: woolen, words: sweater/- scarf/-}
    - {is: footwear owned, words: -/boots -/shoes}
    - {is: linen, set: linen, words: -/towels -/sheets -/blankets}
    - {is: furniture, set: furniture, words: table/- desk/- bookcase/-}
    - {is: furniture seat, set: seat, words: sofa/- armchair/-}
    - {is: unique, words: floor/-}
    - {words: carpet/- rug/-}
    - {is: unique, words: door/-}
    - {is: unique, words: gate/-}
    - {words: window/windows}
    - {words: -/curtains}
    - {is: unique, words: fence/-}
    - {words: -/walls}
    - {is: unique, words: ceiling/-}
    - {is: unique, words: roof/-}
    - {is: container, words: box/boxes crate/crates}
    - {is: luggage owned, words: suitcase/suitcases backpack/- bag/bags}
    - {words: package/packages parcel/parcels}
    - {words: gift/gifts}
    - {is: ornament, set: ornament, words: vase/- mirror/- lamp/-}
    - {is: jewelry owned, set: jewelry, words: necklace/- bracelet/- ring/-}
    - {is: belonging owned, words: wallet/- purse/-}
    - {is: belonging owned, words: -/keys}
    - {is: belonging owned, words: passport/- umbrella/-}
    - {is: device owned, set: device, words: phone/- laptop/- camera/-}
    - {is: appliance, set: appliance, words: radio/- television/- printer/-}
    - {is: appliance, words: heater/-}
    - {is: appliance unique, words: oven/-}
    - {is: vehicle owned, set: vehicle, words: car/- van/- truck/-}
    - {words: bicycle/-}
    - {is: machinery unique, words: engine/-}
    - {is: machinery, words: -/brakes -/tires}
    - {words: pipe/pipes}
    - {is: unique, words: faucet/-}
    - {words: bulb/bulbs cable/cables fuse/-}
    - {is: fastener, words: -/screws -/bolts}
    - {is: flower, set: flower, words: -/roses -/tulips -/lilies}
    - {is: unique, words: hedge/-}
    - {words: -/bushes}
    - {is: unique, words: lawn/-}
    - {words: tree/trees}
    - {words: -/leaves}
    - {is: crop mass, words: wheat/- corn/- barley/-}
    - {is: livestock, set: livestock, words: horse/horses -/cows -/goats}
    - {words: -/hens}
    - {is: pet canine, words: dog/- puppy/-}
    - {is: pet feline, words: cat/- kitten/-}
    - {is: text message, words: letter/- email/-}
    - {is: text paper, words: report/- essay/- article/-}
    - {is: volume, words: book/- novel/-}
    - {is: text literary, words: poem/poems story/-}
    - {is: legal, words: contract/- agreement/-}
    - {words: form/forms application/-}
    - {is: paperwork, set: paperwork, words: -/documents -/receipts -/invoices}
    - {is: scheme, words: proposal/-}
    - {is: scheme unique, words: plan/- budget/-}
    - {is: unique, words: meeting/- interview/-}
    - {is: occasion, words: concert/- festival/- exhibition/-}
    - {is: challenge, words: problem/- puzzle/- equation/-}
    - {words: question/questions}
    - {words: -/rules}
    - {is: unique, words: procedure/-}
    - {words: -/exams -/quizzes}
    - {words: -/results}
    - {words: -/samples}
    - {words: experiment/- survey/-}
    - {words: patient/patients}
    - {is: unique, words: wound/-}
    - {words: witness/witnesses suspect/suspects}
    - {is: unique, words: robbery/- theft/-}
    - {is: picture, set: picture, words: portrait/- landscape/-}
    - {words: photograph/photographs postcard/-}
    - {words: map/-}
    - {words: song/- ballad/-}
    - {is: piece, words: melody/- sonata/- waltz/-}
    - {is: show, words: film/- documentary/-}
    - {is: structure, words: bridge/- tower/-}
    - {is: dwelling, words: house/- cottage/- cabin/-}
    - {words: ticket/tickets}
    - {is: unique, words: rent/-}
    - {is: unique, words: bill/-}
    - {is: contest unique, words: race/- marathon/- tournament/-}
    - {words: boat/-}
    - {words: ship/- ferry/-}
    - {words: rope/ropes}
    - {words: -/candles lantern/-}
    - {words: hole/- trench/-}
    - {is: tool, words: knife/-}
    - {is: tool, words: spoon/-}
    - {is: tool, words: cloth/- sponge/-}
    - {is: tool, words: brush/-}
    - {is: tool, words: broom/- shovel/- spade/-}
    - {is: tool, words: wrench/- screwdriver/-}
    - {is: tool, words: pencil/- pen/-}
    - {is: tool, words: towel/-}
    - {is: room site destination unique, prep: in, words: kitchen/- bedroom/- basement/- attic/-}
    - {is: site destination unique, prep: in, words: garage/- barn/- workshop/- studio/- garden/- yard/-}
    - {is: site destination unique, prep: in, words: office/- library/- laboratory/-}
    - {is: site destination store unique, prep: at, words: market/- supermarket/-}
    - {is: site destination unique, prep: at, words: mall/-}
    - {is: site destination terminal unique, prep: at, words: station/- airport/- harbor/-}
    - {is: site destination unique, prep: at, words: restaurant/- cafe/- hotel/-}
    - {is: site destination unique, prep: at, words: hospital/- clinic/- school/-}
    - {is: site sight unique, prep: at, words: museum/- castle/- palace/- cathedral/-}
    - {is: site unique, prep: at, words: university/- institute/- bank/- embassy/- firm/- newspaper/-}
    - {is: site unique, prep: in, words: park/-}
    - {is: site pasture unique, prep: in, words: field/- meadow/-}
    - {is: site wild unique, prep: in, words: forest/- valley/-}
    - {is: site water unique, prep: in, words: lake/- pond/-}
    - {is: site current unique, prep: in, words: river/- stream/-}
    - {is: site way unique, prep: on, words: street/- road/-}
    - {is: site track unique, prep: on, words: path/- trail/-}
    - {is: site incline unique, prep: on, words: hill/- slope/-}
    - {is: site unique, prep: on, words: beach/-}
    - {is: site patio unique, prep: on, words: balcony/- porch/- terrace/-}
    - {is: site unique, prep: on, words: bench/-}
    - {is: site passage unique, prep: in, words: corridor/- hallway/-}
    - {is: site settlement unique, prep: in, words: village/- town/-}
    - {words: -/stairs}
    - {is: unique, words: tunnel/-}
    - {is: unique, words: shelf/-}
    - {is: unique, words: counter/-}
    - {is: unique, words: drawer/-}
    - {is: unique, words: cupboard/- refrigerator/- closet/- sink/- trunk/-}
    - {words: basket/-}
    - {words: envelope/- folder/-}
    - {words: mug/- glass/-}
    - {is: unique, words: bus/- train/-}
    - {is: aircraft, words: plane/- helicopter/-}
    - {is: songbird, words: bird/birds sparrow/sparrows robin/-}
    - {is: raptor, words: owl/- eagle/- hawk/-}
    - {is: waterfowl, words: duck/ducks goose/geese swan/swans}
    - {is: beast, words: fox/- wolf/- rabbit/-}
    - {words: squirrel/- mouse/-}
    - {words: frog/frogs}
    - {words: lion/-}
    - {words: -/bees}
    - {words: baby/-}
    - {is: unique, words: crowd/- audience/-}
    - {is: unique, words: wind/-}
    - {is: unique, words: rain/-}
    - {is: unique, words: storm/-}
    - {is: unique, words: fog/- mist/-}
    - {is: unique, words: snow/- ice/-}
    - {words: -/bells}
    - {is: unique, words: alarm/-}
    - {words: flag/flags}
    - {words: balloon/-}
    - {words: -/prices}
    - {is: unique, words: temperature/-}
    - {is: unique, words: noise/-}
    - {is: unique, words: weather/- delay/-}
    - {is: unique, words: music/-}
    - {is: unique, words: news/-}
    - {is: topic mass, words: history/- science/- politics/- astronomy/-}
    - {words: hat/-}

# Attributive, and neutral: none contradicts a verb that selects its noun.
adjective:
  forms: {plain: JJ}
  groups:
    - {of: man woman boy girl chef cook baker waiter gardener farmer mechanic plumber electrician carpenter builder workers teacher professor student doctor nurse scientist researcher engineer architect secretary clerk assistant lawyer accountant journalist reporter author editor artist musician pianist violinist singer actor librarian detective inspector driver courier sailor captain tourist visitor hiker climber passenger traveler customer guest athlete runner tree horse cows goats patient owl eagle hawk fox wolf rabbit, words: young}
    - {of: man woman friend farmer tailor sailor captain radio television printer bulb cable fuse photograph postcard song ballad ship ferry broom shovel spade museum castle palace cathedral lion, words: old}
    - {of: boy girl nephew niece dog puppy cat kitten bird sparrow robin squirrel mouse frog, words: little}
    - {of: father grandfather mother grandmother neighbor customer guest patient, words: elderly}
    - {of: uncle aunt, words: favorite}
    - {of: tenant neighbor roommate chef cook waiter cleaner janitor gardener teacher professor student doctor nurse manager director secretary clerk assistant librarian guard driver courier mayor minister phone laptop camera radio television printer contract agreement proposal plan budget rules procedure experiment survey film documentary bridge tower mall restaurant cafe hotel hospital clinic school, words: new}
    - {of: baker farmer plumber electrician tailor journalist reporter artist market supermarket hospital clinic school, words: local}
    - {of: mechanic plumber electrician carpenter builder workers doctor nurse lawyer accountant author editor sailor captain, words: experienced}
    - {of: carpenter builder workers tailor, words: skilled}
    - {of: scientist researcher engineer architect lawyer accountant detective inspector, words: senior}
    - {of: engineer architect detective inspector, words: chief}
    - {of: journalist reporter tourist visitor, words: foreign}
    - {of: artist musician pianist violinist singer actor museum castle palace cathedral, words: famous}
    - {of: musician pianist violinist singer actor, words: talented}
    - {of: mayor minister, words: former}
    - {of: hiker climber passenger traveler, words: tired}
    - {of: apples pears peaches strawberries cherries plums wheat corn barley, words: ripe}
    - {of: apples pears peaches potatoes carrots onions tomatoes mushrooms peppers sandwich pot pan table desk bookcase sofa armchair window box crate suitcase backpack bag package parcel vase mirror lamp portrait landscape map house cottage cabin spoon brush broom shovel spade wrench screwdriver basket envelope folder mug glass owl eagle hawk, words: large}
    - {of: strawberries cherries plums tomatoes mushrooms peppers pasta noodles bread, words: fresh}
    - {of: potatoes carrots onions plates bowls cups table desk bookcase window package parcel gift vase mirror lamp screws bolts concert festival exhibition wound portrait landscape house cottage cabin boat candles lantern knife brush wrench screwdriver restaurant cafe hotel lake pond mug glass plane helicopter, words: small}
    - {of: stew sauce curry, words: spicy}
    - {of: rice bread boots shoes wallet purse horse cows goats hens dog puppy envelope folder, words: brown}
    - {of: rice bread plates bowls cups shirt blouse towels sheets blankets car van truck roses tulips lilies hens duck goose swan flag, words: white}
    - {of: cheese, words: hard}
    - {of: coffee tea, words: hot}
    - {of: coffee tea coat jacket boots shoes suitcase backpack bag dog puppy cat kitten pencil pen hat, words: black}
    - {of: lemonade wind rain, words: cold}
    - {of: lemonade, words: homemade}
    - {of: plates bowls cups shirt blouse towels sheets blankets curtains car van truck bicycle pencil pen, words: blue}
    - {of: pot pan curtains box crate suitcase backpack bag package parcel rain, words: heavy}
    - {of: dress skirt letter email report essay article book novel poem story rope corridor hallway tunnel, words: long}
    - {of: dress skirt sweater scarf sofa armchair field meadow frog, words: green}
    - {of: dress skirt sweater scarf carpet rug car van truck bicycle flag balloon, words: red}
    - {of: coat jacket carpet rug cat kitten fox wolf rabbit squirrel mouse hat, words: gray}
    - {of: sweater scarf carpet rug hedge bushes rope fog mist, words: thick}
    - {of: floor door fence box crate house cottage cabin boat spoon bench, words: wooden}
    - {of: door brakes tires lawn, words: front}
    - {of: door lawn, words: back}
    - {of: gate witness suspect street road, words: main}
    - {of: roof, words: flat}
    - {of: vase mirror lamp necklace bracelet ring, words: antique}
    - {of: keys, words: spare}
    - {of: heater oven, words: electric}
    - {of: brakes tires, words: rear}
    - {of: roses tulips lilies balloon, words: yellow}
    - {of: roses tulips lilies, words: pink}
    - {of: hedge bushes, words: tall}
    - {of: leaves, words: dead dry}
    - {of: letter email report essay article book novel poem story film documentary, words: short}
    - {of: contract agreement meeting interview question exams quizzes, words: final}
    - {of: form application, words: online}
    - {of: documents receipts invoices proposal plan budget, words: original}
    - {of: proposal plan budget, words: revised}
    - {of: meeting interview village town bus train, words: next}
    - {of: concert festival exhibition, words: free}
    - {of: problem puzzle equation question, words: difficult}
    - {of: problem puzzle equation, words: tricky}
    - {of: rules procedure, words: basic}
    - {of: experiment survey, words: simple}
    - {of: wound hole trench, words: deep}
    - {of: robbery theft, words: recent}
    - {of: map, words: detailed}
    - {of: song ballad, words: traditional}
    - {of: melody sonata waltz, words: slow beautiful}
    - {of: rent, words: monthly}
    - {of: race marathon tournament, words: annual national}
    - {of: ship ferry crowd audience, words: huge}
    - {of: hole trench lake pond river stream, words: shallow}
    - {of: hole trench river stream street road path trail corridor hallway stairs, words: narrow}
    - {of: knife, words: sharp}
    - {of: cloth sponge, words: damp}
    - {of: cloth sponge towel, words: soft}
    - {of: towel, words: clean}
    - {of: station airport harbor street road, words: busy}
    - {of: station airport harbor, words: crowded}
    - {of: field meadow, words: open}
    - {of: forest valley corridor hallway tunnel, words: dark}
    - {of: forest valley, words: quiet}
    - {of: path trail, words: muddy rocky}
    - {of: hill slope stairs, words: steep}
    - {of: hill slope, words: grassy}
    - {of: beach, words: sandy empty}
    - {of: balcony porch terrace, words: sunny}
    - {of: shelf drawer, words: top bottom}
    - {of: bus train, words: last first early}
    - {of: bird sparrow robin, words: tiny}
    - {of: duck goose swan bees, words: wild}
    - {of: lion, words: hungry}
    - {of: baby, words: newborn}
    - {of: crowd audience, words: whole entire}
    - {of: wind, words: strong icy}
    - {of: storm, words: violent}
    - {of: snow ice, words: remaining}
    - {of: temperature, words: average}
    - {of: noise, words: constant loud}

age_adjective:
  forms: {plain: JJR}
  groups:
    - {of: children brother sister cousin, words: older younger}

# First parts of compounds.
modifier:
  forms: {plain: NN}
  groups:
    - {of: teacher professor exams quizzes, words: history}
    - {of: teacher, words: science}
    - {of: guard, words: security}
    - {of: soup, words: tomato onion vegetable}
    - {of: cake cookies muffins, words: chocolate lemon almond}
    - {of: pie juice tree, words: apple}
    - {of: pie tree, words: cherry}
    - {of: sandwich, words: cheese tuna chicken}
    - {of: juice, words: orange}
    - {of: plates bowls cups, words: china}
    - {of: pot pan, words: copper}
    - {of: shirt blouse towels sheets blankets, words: cotton}
    - {of: shirt blouse dress skirt, words: silk}
    - {of: coat jacket storm, words: winter}
    - {of: coat jacket boots shoes sofa armchair suitcase backpack bag wallet purse, words: leather}
    - {of: sweater scarf carpet rug, words: wool}
    - {of: table desk bookcase, words: oak pine}
    - {of: floor window walls ceiling pipe faucet knife counter, words: kitchen}
    - {of: floor pipe faucet, words: bathroom}
    - {of: gate fence, words: garden}
    - {of: gate, words: iron}
    - {of: window walls ceiling, words: bedroom}
    - {of: curtains, words: velvet}
    - {of: roof, words: garage}
    - {of: gift, words: birthday}
    - {of: vase mirror lamp, words: brass}
    - {of: necklace bracelet ring, words: gold diamond}
    - {of: necklace bracelet ring forks spoons, words: silver}
    - {of: keys, words: car}
    - {of: keys prices, words: house}
    - {of: engine, words: diesel}
    - {of: results, words: test}
    - {of: samples, words: blood soil water}
    - {of: bridge tower, words: stone steel}
    - {of: ticket, words: train concert}
    - {of: park, words: city}
    - {of: bench, words: park}
    - {of: basket, words: wicker}
    - {of: fog mist, words: morning}
    - {of: bells, words: church wedding}
    - {of: alarm, words: fire smoke}
    - {of: prices, words: food fuel}
    - {of: hat, words: straw}

# Predicative and gradable.
quality:
  forms: {plain: JJ}
  groups:
    - {of: apples pears peaches strawberries cherries plums cake cookies muffins pie juice lemonade, words: sweet}
    - {of: apples pears peaches strawberries cherries plums, words: juicy ripe}
    - {of: potatoes carrots onions tomatoes mushrooms peppers shirt blouse dress skirt phone laptop camera radio television printer ticket, words: cheap}
    - {of: potatoes carrots onions sandwich window suitcase backpack bag package parcel gift tree samples house cottage cabin boat village town, words: small}
    - {of: potatoes carrots onions box crate, words: large}
    - {of: tomatoes mushrooms peppers bread, words: fresh}
    - {of: tomatoes mushrooms peppers cheese plates bowls cups forks spoons shirt blouse dress skirt coat jacket boots shoes table desk bookcase sofa armchair carpet rug gift vase mirror lamp necklace bracelet ring phone laptop camera car van truck experiment survey ticket, words: expensive}
    - {of: soup stew sauce curry pasta noodles cheese, words: salty}
    - {of: soup stew sauce curry, words: spicy}
    - {of: soup stew sauce curry rice pasta noodles bread cake cookies muffins pie sandwich, words: tasty}
    - {of: rice, words: sticky}
    - {of: bread sweater scarf towels sheets blankets carpet rug, words: soft}
    - {of: coffee tea rope, words: strong}
    - {of: coffee tea, words: weak bitter}
    - {of: juice lemonade, words: sour}
    - {of: juice lemonade lake pond river stream, words: cold}
    - {of: plates bowls cups, words: fragile}
    - {of: plates bowls cups pot pan forks spoons roof wallet purse phone laptop camera radio television printer heater oven car van truck bicycle brakes tires pipe faucet boat, words: old}
    - {of: pot pan coat jacket table desk bookcase sofa armchair door gate box crate suitcase backpack bag package parcel, words: heavy}
    - {of: shirt blouse dress skirt, words: elegant}
    - {of: coat jacket sweater scarf, words: warm}
    - {of: boots shoes sofa armchair, words: comfortable}
    - {of: towels sheets blankets curtains, words: thin}
    - {of: table desk bookcase, words: sturdy}
    - {of: floor path trail, words: slippery}
    - {of: floor, words: uneven}
    - {of: door gate window path trail, words: narrow}
    - {of: curtains, words: thick}
    - {of: fence walls ceiling rent bill, words: high}
    - {of: fence, words: low}
    - {of: suitcase backpack bag package parcel bicycle, words: light}
    - {of: vase mirror lamp necklace bracelet ring roses tulips lilies poem story portrait landscape photograph postcard song ballad melody sonata waltz museum castle palace cathedral, words: beautiful}
    - {of: vase mirror lamp necklace bracelet ring, words: valuable}
    - {of: car van truck, words: reliable}
    - {of: engine, words: noisy powerful}
    - {of: roses tulips lilies, words: fragrant}
    - {of: tree bridge tower, words: tall}
    - {of: horse cows goats, words: healthy}
    - {of: horse cows goats dog puppy cat kitten, words: friendly}
    - {of: dog puppy cat kitten, words: playful}
    - {of: letter email report essay article book novel contract agreement form application film documentary, words: long}
    - {of: letter email melody sonata waltz, words: short}
    - {of: letter email, words: polite}
    - {of: report essay article river stream, words: clear}
    - {of: report essay article book novel film documentary, words: interesting}
    - {of: book novel concert festival exhibition film documentary, words: popular}
    - {of: poem story song ballad, words: sad}
    - {of: poem story, words: funny}
    - {of: contract agreement form application rules procedure, words: complicated}
    - {of: contract agreement, words: fair}
    - {of: documents receipts invoices, words: important}
    - {of: proposal plan budget, words: ambitious realistic}
    - {of: concert festival exhibition experiment survey, words: successful}
    - {of: problem puzzle equation question exams quizzes, words: difficult}
    - {of: problem puzzle equation question rules procedure, words: simple}
    - {of: exams quizzes, words: easy}
    - {of: results, words: surprising encouraging}
    - {of: portrait landscape, words: colorful}
    - {of: map, words: accurate useful}
    - {of: bridge tower museum castle palace cathedral, words: impressive}
    - {of: house cottage cabin, words: spacious}
    - {of: hole trench lake pond river stream, words: deep}
    - {of: lake pond, words: calm}
    - {of: street road beach village town, words: quiet}
    - {of: street road path trail, words: steep}
    - {of: street road, words: wide}
    - {of: beach bus train, words: crowded}
    - {of: bus train, words: slow}

comparative:
  forms: {plain: JJR}
  groups:
    - {set: fruit, words: sweeter juicier cheaper}
    - {set: vegetable flower, words: cheaper fresher}
    - {set: pastry, words: sweeter tastier}
    - {set: garment device appliance jewelry ornament, words: cheaper}
    - {set: outerwear woolen, words: warmer cheaper}
    - {set: furniture cookware, words: heavier larger}
    - {set: seat linen, words: softer cheaper}
    - {set: vehicle, words: faster older newer}

# is: a laborious task takes effort, a task can be requested or forgotten, a lasting event takes the progressive, a mishap is unintended.
# ref: the object's definiteness. span: the scale of its time expressions. then: what is done next to the same object.
# flaw: the state of the object that prompts the action. every: how often it recurs.
# agents: pl if several people do it together.
# span is none where a time would be pointless, or could be read with the object (the meeting yesterday).
verb:
  forms: {base: VB, third: VBZ, past: VBD, part: VBN, ing: VBG}
  groups:
    - {subj: adult caterer, obj: fruit vegetable, is: task, manner: carefully thoroughly quickly, place: kitchen, then: slice chop peel, ref: def, span: day, agents: sg, words: wash/washes/washed/washed/washing}
    - {subj: adult caterer, obj: peelable, is: task lasting, manner: carefully quickly, place: kitchen, tool: knife, then: slice chop, ref: def, span: day, agents: sg, words: peel/peels/peeled/peeled/peeling}
    - {subj: adult caterer, obj: vegetable, is: task lasting, manner: quickly carefully, place: kitchen, tool: knife, then: fry, ref: def, span: day, agents: sg, words: chop/chops/chopped/chopped/chopping}
    - {subj: adult caterer, obj: peelable vegetable bread cheese, is: task lasting, manner: carefully neatly, place: kitchen, tool: knife, ref: def, span: day, agents: sg, words: slice/slices/sliced/sliced/slicing}
    - {subj: adult caterer, obj: vegetable, is: task lasting, manner: quickly gently, place: kitchen, ref: def, span: day, agents: sg, words: fry/fries/fried/fried/frying}
    - {subj: adult caterer, obj: potatoes carrots grain, is: task, place: kitchen, then: drain, ref: def, span: day, agents: sg, words: boil/boils/boiled/boiled/boiling}
    - {subj: adult caterer, obj: potatoes carrots grain, is: task, manner: carefully quickly, ref: def, span: none, agents: sg, words: drain/drains/drained/drained/draining}
    - {subj: adult caterer, obj: dish, is: task lasting, manner: slowly gently, tool: spoon, then: taste, ref: def, span: none, agents: sg, words: stir/stirs/stirred/stirred/stirring}
    - {subj: adult caterer, obj: dish, is: task, manner: cautiously, ref: def, span: none, agents: sg, words: taste/tastes/tasted/tasted/tasting}
    - {subj: adult caterer, obj: dish, is: task, manner: slowly gently, place: kitchen, flaw: cold, then: serve, ref: def, span: day, agents: sg, words: heat/heats/heated/heated/heating}
    - {subj: adult caterer, obj: dish grain, is: task lasting laborious, manner: quickly, place: kitchen, ref: def indef, then: serve, span: day, agents: sg pl, words: cook/cooks/cooked/cooked/cooking prepare/prepares/prepared/prepared/preparing}
    - {subj: waiter caterer, obj: dish grain, is: task, manner: quickly, ref: def, span: day, agents: sg, words: serve/serves/served/served/serving}
    - {subj: adult baker, obj: pastry bread, is: task lasting laborious, ref: def indef, span: day, agents: sg pl, words: bake/bakes/baked/baked/baking}
    - {subj: adult baker, obj: cake cookies, is: task lasting, manner: carefully, place: kitchen, ref: def, span: day, agents: sg, words: decorate/decorates/decorated/decorated/decorating}
    - {subj: adult caterer, obj: cheese carrots, is: task lasting, manner: quickly, place: kitchen, ref: def, span: day, agents: sg, words: grate/grates/grated/grated/grating}
    - {subj: adult child guest, obj: fruit pastry sandwich soup, is: lasting, manner: slowly quickly, place: kitchen garden park, ref: def indef, span: day, agents: sg, words: eat/eats/ate/eaten/eating}
    - {subj: adult guest customer, obj: beverage, is: lasting, manner: slowly, place: patio cafe, ref: def indef, span: day, agents: sg, words: drink/drinks/drank/drunk/drinking sip/sips/sipped/sipped/sipping}
    - {subj: adult waiter, obj: beverage, is: task, manner: carefully slowly, ref: def, span: none, agents: sg, words: pour/pours/poured/poured/pouring}
    - {subj: adult customer guest, obj: beverage sandwich soup pasta, place: cafe restaurant, ref: indef, span: day, agents: sg, words: order/orders/ordered/ordered/ordering}
    - {subj: adult child waiter, obj: beverage soup, is: mishap, ref: def indef, span: day, agents: sg, words: spill/spills/spilled/spilled/spilling}
    - {subj: adult caterer, obj: crockery cookware cutlery, is: task lasting, manner: carefully thoroughly quickly, place: kitchen, flaw: dirty greasy, then: dry, ref: def, span: day, every: daily, agents: sg, words: wash/washes/washed/washed/washing rinse/rinses/rinsed/rinsed/rinsing}
    - {subj: adult caterer, obj: crockery cookware cutlery, is: task lasting, manner: carefully quickly, tool: towel, ref: def, span: day, agents: sg, words: dry/dries/dried/dried/drying}
    - {subj: adult caterer, obj: cookware floor, is: task lasting laborious, manner: thoroughly vigorously, tool: sponge, flaw: dirty greasy, ref: def, span: day, agents: sg, words: scrub/scrubs/scrubbed/scrubbed/scrubbing}
    - {subj: adult child waiter, obj: crockery cup vase phone, is: mishap, ref: def, span: day, agents: sg, words: drop/drops/dropped/dropped/dropping}
    - {subj: adult child, obj: vase mirror lamp window, is: mishap, ref: def indef, span: day, agents: sg, words: break/breaks/broke/broken/breaking}
    - {subj: adult, obj: light linen sweater, is: task lasting, manner: carefully, flaw: dirty, then: iron, ref: def, span: day, agents: sg, words: wash/washes/washed/washed/washing}
    - {subj: adult, obj: light sheets, is: task lasting laborious, manner: carefully quickly, place: bedroom, flaw: wrinkled, then: fold, ref: def, span: day, agents: sg, words: iron/irons/ironed/ironed/ironing}
    - {subj: adult, obj: light linen woolen, is: task lasting, manner: neatly carefully, place: bedroom, ref: def, span: day, agents: sg, words: fold/folds/folded/folded/folding}
    - {subj: adult tailor, obj: garment, is: task lasting, manner: neatly carefully skillfully, flaw: torn, ref: def, span: day, agents: sg, words: mend/mends/mended/mended/mending}
    - {subj: tailor, obj: dress skirt curtains, is: task, manner: slightly, ref: def, span: day, agents: sg, words: shorten/shortens/shortened/shortened/shortening}
    - {subj: adult, obj: woolen, is: lasting, ref: indef, span: long, agents: sg, words: knit/knits/knitted/knitted/knitting}
    - {subj: adult, obj: footwear cutlery table mirror, is: task lasting, manner: carefully, tool: cloth, flaw: dull, ref: def, span: day, agents: sg, words: polish/polishes/polished/polished/polishing}
    - {subj: adult custodian, obj: floor stairs porch hallway, is: task lasting laborious, manner: quickly thoroughly, tool: broom, flaw: dirty dusty, then: mop, ref: def, span: day, every: daily, agents: sg, words: sweep/sweeps/swept/swept/sweeping}
    - {subj: adult custodian, obj: floor hallway, is: task lasting laborious, manner: quickly thoroughly, flaw: dirty muddy, ref: def, span: day, every: weekly, agents: sg, words: mop/mops/mopped/mopped/mopping}
    - {subj: adult custodian, obj: carpet rug, is: task lasting laborious, manner: quickly thoroughly, flaw: dirty dusty, ref: def, span: day, every: weekly, agents: sg, words: vacuum/vacuums/vacuumed/vacuumed/vacuuming}
    - {subj: adult waiter custodian, obj: table counter, is: task lasting, manner: quickly carefully, tool: cloth sponge, flaw: sticky dirty wet, ref: def, span: day, every: daily, agents: sg, words: wipe/wipes/wiped/wiped/wiping}
    - {subj: adult custodian, obj: bookcase desk ornament, is: task lasting, manner: carefully, tool: cloth, ref: def, span: day, every: weekly, agents: sg, words: dust/dusts/dusted/dusted/dusting}
    - {subj: adult custodian, obj: window oven refrigerator mirror, is: task lasting, manner: thoroughly carefully, tool: sponge cloth, flaw: dirty filthy, ref: def, span: day, every: weekly, agents: sg, words: clean/cleans/cleaned/cleaned/cleaning}
    - {subj: adult workers, obj: furniture, is: task, manner: carefully slowly, ref: def, span: day, agents: sg pl, words: move/moves/moved/moved/moving}
    - {subj: adult carpenter, obj: table desk bookcase, is: task lasting laborious, manner: quickly carefully, place: garage workshop, ref: def, span: day, agents: sg pl, words: assemble/assembles/assembled/assembled/assembling}
    - {subj: adult carpenter, obj: table desk door, is: task lasting, manner: carefully lightly, place: workshop garage, flaw: rough, then: varnish, ref: def, span: day, agents: sg, words: sand/sands/sanded/sanded/sanding}
    - {subj: adult carpenter, obj: table desk door, is: task lasting, manner: carefully, tool: brush, ref: def, span: day, agents: sg, words: varnish/varnishes/varnished/varnished/varnishing}
    - {subj: adult carpenter, obj: window door desk, is: task, manner: carefully, ref: def, span: day, agents: sg, words: measure/measures/measured/measured/measuring}
    - {subj: adult workers, obj: fence walls ceiling gate, is: task lasting laborious, manner: carefully quickly, tool: brush, ref: def, span: day, agents: sg pl, words: paint/paints/painted/painted/painting}
    - {subj: adult crew, obj: fence roof gate, is: task lasting laborious, manner: quickly, flaw: damaged, ref: def, span: day, agents: sg, words: repair/repairs/repaired/repaired/repairing fix/fixes/fixed/fixed/fixing}
    - {subj: adult guard custodian, obj: door gate window, is: task, manner: quietly gently firmly, then: lock, ref: def, span: day, agents: sg, words: close/closes/closed/closed/closing shut/shuts/shut/shut/shutting}
    - {subj: adult guard custodian, obj: door gate window, is: task, manner: carefully quickly, ref: def, span: day, agents: sg, words: lock/locks/locked/locked/locking}
    - {subj: adult guard custodian, obj: door gate, is: task, manner: quietly quickly, then: open, ref: def, span: day, agents: sg, words: unlock/unlocks/unlocked/unlocked/unlocking}
    - {subj: adult guard custodian, obj: door gate window, is: task, manner: slowly quietly cautiously, ref: def, span: day, agents: sg, words: open/opens/opened/opened/opening}
    - {subj: adult workers courier, obj: container suitcase, manner: carefully easily slowly, ref: def, span: none, agents: sg, words: lift/lifts/lifted/lifted/lifting}
    - {subj: adult traveler, obj: suitcase bag, is: task lasting, manner: quickly carefully, place: bedroom, ref: def, span: day, agents: sg, words: pack/packs/packed/packed/packing unpack/unpacks/unpacked/unpacked/unpacking}
    - {subj: adult, obj: gift parcel, is: task lasting, manner: neatly carefully, ref: def, span: day, agents: sg, words: wrap/wraps/wrapped/wrapped/wrapping}
    - {subj: clerk courier, obj: package parcel, is: task, manner: carefully, then: label, ref: def, span: day, agents: sg, words: weigh/weighs/weighed/weighed/weighing}
    - {subj: clerk courier, obj: package parcel, is: task, manner: clearly carefully, ref: def, span: day, agents: sg, words: label/labels/labeled/labeled/labeling}
    - {subj: courier driver, obj: package parcel, is: task, manner: promptly, ref: def indef, span: day, agents: sg, words: deliver/delivers/delivered/delivered/delivering}
    - {subj: adult customer, obj: fruit vegetable bread cheese flower, is: task, place: store, ref: indef, span: day, agents: sg pl, words: buy/buys/bought/bought/buying}
    - {subj: adult customer, obj: garment footwear device jewelry, place: mall, ref: indef, span: day, agents: sg, words: buy/buys/bought/bought/buying}
    - {subj: adult, obj: vehicle bicycle dwelling, span: long, ref: def, agents: sg pl, words: sell/sells/sold/sold/selling}
    - {subj: adult tourist, obj: car bicycle cottage cabin, ref: indef, span: long, agents: sg pl, words: rent/rents/rented/rented/renting}
    - {subj: adult traveler, obj: belonging phone ticket, is: mishap, ref: def, span: day, agents: sg, words: lose/loses/lost/lost/losing}
    - {subj: adult child guard, obj: wallet purse ring umbrella, is: chance, ref: indef, place: park beach station, span: day, agents: sg, words: find/finds/found/found/finding}
    - {subj: adult student, obj: device, is: task, ref: def, span: day, agents: sg, words: charge/charges/charged/charged/charging}
    - {subj: electrician, obj: appliance, is: task lasting laborious, manner: quickly, flaw: broken faulty, place: workshop, ref: def, span: day, agents: sg, words: repair/repairs/repaired/repaired/repairing fix/fixes/fixed/fixed/fixing}
    - {subj: electrician, obj: bulb cable fuse, is: task, manner: quickly, flaw: faulty, ref: def, span: day, agents: sg, words: replace/replaces/replaced/replaced/replacing}
    - {subj: plumber, obj: pipe faucet, is: task lasting laborious, manner: quickly, flaw: leaky, ref: def, span: day, agents: sg, words: repair/repairs/repaired/repaired/repairing fix/fixes/fixed/fixed/fixing}
    - {subj: mechanic, obj: vehicle engine brakes, is: task lasting laborious, manner: quickly, flaw: damaged, then: test, ref: def, span: day, agents: sg, words: repair/repairs/repaired/repaired/repairing}
    - {subj: mechanic, obj: vehicle engine brakes, is: task lasting, manner: thoroughly carefully, ref: def, span: day, agents: sg, words: test/tests/tested/tested/testing}
    - {subj: mechanic driver, obj: machinery, is: task lasting, manner: thoroughly carefully, place: garage, ref: def, span: day, every: weekly, agents: sg, words: inspect/inspects/inspected/inspected/inspecting check/checks/checked/checked/checking}
    - {subj: carpenter adult, obj: screws, is: task, manner: carefully firmly, flaw: loose, tool: screwdriver, ref: def, span: day, agents: sg, words: tighten/tightens/tightened/tightened/tightening}
    - {subj: mechanic, obj: bolts, is: task, manner: carefully firmly, flaw: loose, tool: wrench, ref: def, span: day, agents: sg, words: tighten/tightens/tightened/tightened/tightening}
    - {subj: adult driver, obj: vehicle, is: task, manner: carefully, ref: def, span: none, agents: sg, words: park/parks/parked/parked/parking}
    - {subj: adult driver, obj: vehicle, is: task lasting, manner: thoroughly quickly, flaw: dirty muddy, tool: sponge, ref: def, span: day, every: weekly, agents: sg, words: wash/washes/washed/washed/washing}
    - {subj: adult gardener, obj: flower lawn, is: task lasting, manner: carefully, flaw: dry, ref: def, span: day, every: daily, agents: sg, words: water/waters/watered/watered/watering}
    - {subj: adult gardener, obj: flower tree, is: task lasting, manner: carefully, ref: def indef, place: garden yard, then: water, span: day, agents: sg pl, words: plant/plants/planted/planted/planting}
    - {subj: adult gardener, obj: hedge bushes, is: task lasting laborious, manner: neatly carefully, flaw: overgrown, ref: def, span: day, every: weekly, agents: sg, words: trim/trims/trimmed/trimmed/trimming}
    - {subj: adult gardener, obj: lawn, is: task lasting laborious, manner: quickly, flaw: overgrown, ref: def, span: day, every: weekly, agents: sg, words: mow/mows/mowed/mowed/mowing}
    - {subj: adult gardener, obj: leaves, is: task lasting laborious, manner: quickly, ref: def, span: day, agents: sg pl, words: rake/rakes/raked/raked/raking}
    - {subj: farmer child adult, obj: berry tomatoes, is: task lasting, manner: carefully, place: garden, ref: def indef, then: wash, span: day, agents: sg pl, words: pick/picks/picked/picked/picking}
    - {subj: farmer, obj: crop potatoes, is: task lasting laborious, ref: def, span: day, agents: sg pl, words: harvest/harvests/harvested/harvested/harvesting}
    - {subj: gardener workers, obj: hole trench, is: task lasting laborious, manner: quickly, ref: indef, tool: shovel spade, place: garden yard, span: day, agents: sg pl, words: dig/digs/dug/dug/digging}
    - {subj: farmer, obj: livestock hens, is: task lasting, flaw: hungry, place: barn, ref: def, span: none, every: daily, agents: sg, words: feed/feeds/fed/fed/feeding}
    - {subj: farmer, obj: cows goats, is: task lasting laborious, place: barn, ref: def, span: none, every: daily, agents: sg, words: milk/milks/milked/milked/milking}
    - {subj: adult child, obj: pet, is: task, flaw: hungry, ref: def, span: none, every: daily, agents: sg, words: feed/feeds/fed/fed/feeding}
    - {subj: adult child, obj: pet horse, is: lasting, manner: gently, ref: def, span: none, agents: sg, words: stroke/strokes/stroked/stroked/stroking}
    - {subj: adult, obj: pet, ref: indef, span: long, agents: sg pl, words: adopt/adopts/adopted/adopted/adopting}
    - {subj: adult admin boss, obj: message, is: task lasting, manner: quickly, ref: def indef, place: office, then: send, span: day, agents: sg, words: write/writes/wrote/written/writing}
    - {subj: adult admin boss, obj: message, is: task, manner: promptly, ref: def indef, span: day, agents: sg, words: send/sends/sent/sent/sending}
    - {subj: admin, obj: letter report, is: task lasting, manner: quickly carefully, place: office, then: print, ref: def, span: day, agents: sg, words: type/types/typed/typed/typing}
    - {subj: admin, obj: letter report paperwork, is: task lasting, manner: quickly, place: office, ref: def, span: day, agents: sg, words: print/prints/printed/printed/printing}
    - {subj: admin lawyer, obj: paperwork, is: task lasting, manner: quickly, place: office, then: file, ref: def, span: day, agents: sg, words: copy/copies/copied/copied/copying}
    - {subj: admin lawyer, obj: paperwork, is: task lasting, manner: carefully, ref: def, span: day, agents: sg, words: file/files/filed/filed/filing}
    - {subj: adult student teacher, obj: volume paper literary, is: lasting, manner: slowly carefully quickly, ref: def indef, place: library, span: day, agents: sg, words: read/reads/read/read/reading}
    - {subj: writer student, obj: paper story, is: task lasting laborious, manner: carefully thoroughly, flaw: unclear confusing, ref: def, span: day, agents: sg, words: revise/revises/revised/revised/revising}
    - {subj: writer student professor, obj: paper literary, is: task lasting laborious, manner: accurately carefully, ref: def, span: day, agents: sg, words: translate/translates/translated/translated/translating}
    - {subj: author professor, obj: volume article, ref: indef, span: long, agents: sg, words: publish/publishes/published/published/publishing}
    - {subj: student adult, obj: volume, ref: indef, place: library, span: day, agents: sg, words: borrow/borrows/borrowed/borrowed/borrowing}
    - {subj: librarian teacher, obj: volume, ref: def indef, span: day, agents: sg, words: recommend/recommends/recommended/recommended/recommending}
    - {subj: student child actor, obj: poem, is: lasting, manner: slowly proudly, ref: def indef, span: day, agents: sg, words: recite/recites/recited/recited/reciting}
    - {subj: lawyer boss, obj: legal, is: task lasting laborious, manner: carefully thoroughly, then: sign, ref: def, span: day, agents: sg pl, words: review/reviews/reviewed/reviewed/reviewing}
    - {subj: lawyer boss, obj: legal, is: task, manner: reluctantly promptly, ref: def, span: day, agents: sg, words: sign/signs/signed/signed/signing}
    - {subj: adult student customer, obj: form application, is: task, manner: quickly carefully, ref: def, span: day, agents: sg, words: complete/completes/completed/completed/completing}
    - {subj: boss official, obj: scheme, manner: quickly reluctantly, ref: def, span: day, agents: sg, words: approve/approves/approved/approved/approving}
    - {subj: boss official, obj: proposal plan budget, manner: firmly immediately, flaw: unrealistic vague, ref: def, span: day, agents: sg, words: reject/rejects/rejected/rejected/rejecting}
    - {subj: boss official designer, obj: scheme, is: lasting, manner: briefly openly, ref: def, span: day, agents: sg pl, words: discuss/discusses/discussed/discussed/discussing}
    - {subj: boss, obj: meeting interview, manner: reluctantly, ref: def, span: none, agents: sg, words: postpone/postpones/postponed/postponed/postponing}
    - {subj: student teacher adult, obj: occasion, is: lasting, ref: indef, span: none, agents: sg pl, words: organize/organizes/organized/organized/organizing}
    - {subj: accountant, obj: receipts invoices budget, is: task lasting, manner: carefully thoroughly, place: office, ref: def, span: day, every: weekly, agents: sg, words: check/checks/checked/checked/checking}
    - {subj: adult, obj: bill rent, is: task, manner: promptly reluctantly, ref: def, span: day, agents: sg, words: pay/pays/paid/paid/paying}
    - {subj: student professor child, obj: challenge, manner: quickly easily, ref: def, span: day, agents: sg pl, words: solve/solves/solved/solved/solving}
    - {subj: student teacher official, obj: question, manner: politely honestly calmly, ref: def, span: day, agents: sg, words: answer/answers/answered/answered/answering}
    - {subj: teacher boss, obj: rules procedure, is: task lasting, manner: clearly patiently briefly, ref: def, span: day, agents: sg, words: explain/explains/explained/explained/explaining}
    - {subj: teacher professor, obj: exams quizzes essay, is: task lasting laborious, manner: carefully quickly, ref: def, span: none, agents: sg, words: grade/grades/graded/graded/grading}
    - {subj: analyst, obj: samples, is: task lasting, manner: carefully, ref: def indef, then: analyze, span: day, agents: sg pl, words: collect/collects/collected/collected/collecting}
    - {subj: analyst, obj: samples results, is: task lasting laborious, manner: carefully thoroughly, place: laboratory, ref: def, span: day, agents: sg pl, words: analyze/analyzes/analyzed/analyzed/analyzing}
    - {subj: analyst, obj: experiment survey, is: lasting, ref: indef, span: none, agents: sg pl, words: conduct/conducts/conducted/conducted/conducting}
    - {subj: medic, obj: patient wound, is: task lasting, manner: carefully gently thoroughly, ref: def, span: day, agents: sg, words: examine/examines/examined/examined/examining}
    - {subj: medic, obj: wound, is: task lasting, manner: carefully gently, then: bandage, ref: def, span: day, agents: sg, words: clean/cleans/cleaned/cleaned/cleaning}
    - {subj: medic, obj: wound, is: task lasting, manner: carefully gently, ref: def, span: day, agents: sg, words: bandage/bandages/bandaged/bandaged/bandaging}
    - {subj: police, obj: witness suspect, is: lasting, manner: briefly patiently, ref: def, span: day, agents: sg pl, words: question/questions/questioned/questioned/questioning}
    - {subj: police press, obj: robbery theft, is: lasting, manner: thoroughly, span: none, ref: def, agents: sg pl, words: investigate/investigates/investigated/investigated/investigating}
    - {subj: artist student, obj: picture, is: lasting, manner: quickly, ref: indef, tool: pencil, place: studio, span: day, agents: sg, words: sketch/sketches/sketched/sketched/sketching}
    - {subj: artist, obj: picture, is: lasting, ref: indef, span: long, then: frame, agents: sg, words: paint/paints/painted/painted/painting}
    - {subj: artist, obj: picture, is: task, manner: carefully, ref: def, span: day, agents: sg, words: frame/frames/framed/framed/framing}
    - {subj: child student, obj: map, is: lasting, manner: carefully quickly, ref: indef, tool: pencil pen, span: day, agents: sg, words: draw/draws/drew/drawn/drawing}
    - {subj: singer child, obj: song ballad, is: lasting, manner: softly, ref: def indef, span: day, agents: sg pl, words: sing/sings/sang/sung/singing}
    - {subj: performer, obj: piece, is: lasting, manner: slowly, ref: def indef, place: studio, span: day, agents: sg pl, words: play/plays/played/played/playing rehearse/rehearses/rehearsed/rehearsed/rehearsing}
    - {subj: performer, obj: piece, is: lasting, ref: indef, span: long, agents: sg, words: compose/composes/composed/composed/composing}
    - {subj: adult student, obj: show, is: lasting, ref: def indef, span: day, agents: sg pl, words: watch/watches/watched/watched/watching}
    - {subj: designer, obj: structure house, is: lasting, ref: def indef, span: long, agents: sg pl, words: design/designs/designed/designed/designing}
    - {subj: crew, obj: cottage cabin house, is: lasting, manner: quickly, ref: def indef, span: long, agents: sg pl, words: build/builds/built/built/building}
    - {subj: workers, obj: structure, is: lasting, manner: quickly, ref: def indef, span: long, agents: sg pl, words: build/builds/built/built/building}
    - {subj: sightseer adult, obj: sight, ref: def, span: day, agents: sg pl, words: visit/visits/visited/visited/visiting}
    - {subj: sightseer, obj: sight harbor, is: lasting, ref: def, span: day, agents: sg pl, words: photograph/photographs/photographed/photographed/photographing}
    - {subj: walker, obj: incline, is: lasting, manner: slowly, ref: def, span: day, agents: sg pl, words: climb/climbs/climbed/climbed/climbing}
    - {subj: walker, obj: current valley, is: lasting, manner: slowly cautiously, ref: def, span: day, agents: sg pl, words: cross/crosses/crossed/crossed/crossing}
    - {subj: athlete runner, obj: race marathon, manner: easily, span: none, ref: def, agents: sg, words: win/wins/won/won/winning}
    - {subj: adult passenger student, obj: bus train, is: mishap, ref: def, span: none, agents: sg pl, words: miss/misses/missed/missed/missing}
    - {subj: adult waiter, obj: candles lantern, is: task, manner: carefully, ref: def indef, span: day, agents: sg, words: light/lights/lit/lit/lighting}
    - {subj: mariner, obj: rope boat, is: task, manner: quickly, ref: def, span: none, agents: sg, words: untie/unties/untied/untied/untying}

# Subjects that are not people.
intransitive:
  forms: {past: VBD, ing: VBG}
  groups:
    - {subj: canine, manner: loudly softly, place: yard garden, is: lasting, words: barked/barking growled/growling}
    - {subj: feline, manner: softly contentedly, is: lasting, words: purred/purring}
    - {subj: pet baby, manner: peacefully quietly, place: bedroom porch, is: lasting, words: slept/sleeping dozed/dozing}
    - {subj: livestock, manner: peacefully quietly, place: pasture, is: lasting, words: grazed/grazing}
    - {subj: songbird, manner: loudly cheerfully, place: garden forest, is: lasting, words: sang/singing chirped/chirping}
    - {subj: wolf wind, manner: loudly, place: wild, is: lasting, words: howled/howling}
    - {subj: lion engine, manner: loudly, words: roared/roaring}
    - {subj: frog, manner: loudly, place: pond, is: lasting, words: croaked/croaking}
    - {subj: bees, manner: loudly, place: garden meadow, is: lasting, words: buzzed/buzzing}
    - {subj: waterfowl, manner: slowly gracefully, place: water, is: lasting, words: swam/swimming}
    - {subj: baby, manner: loudly softly, is: lasting, words: cried/crying}
    - {subj: crowd audience, manner: loudly wildly enthusiastically, is: lasting, words: cheered/cheering clapped/clapping}
    - {subj: bells alarm, manner: loudly, is: lasting, words: rang/ringing}
    - {subj: door gate stairs, manner: loudly softly, words: creaked/creaking}
    - {subj: window, manner: noisily, is: lasting, words: rattled/rattling}
    - {subj: candles lantern, manner: briefly faintly, words: flickered/flickering}
    - {subj: flag curtains, manner: gently, is: lasting, words: fluttered/fluttering}
    - {subj: snow ice, manner: slowly quickly, is: lasting, words: melted/melting}
    - {subj: fog mist, manner: slowly gradually, words: lifted/lifting}
    - {subj: rain noise bus train, manner: suddenly abruptly, words: stopped/stopping}
    - {subj: bus train ferry, manner: early late punctually, words: arrived/arriving departed/departing}
    - {subj: aircraft, manner: safely smoothly, place: airport, words: landed/landing}
    - {subj: boat ship, manner: slowly quickly, words: sank/sinking}
    - {subj: roof bridge tower, manner: suddenly, words: collapsed/collapsing}
    - {subj: pipe balloon, manner: suddenly, words: burst/bursting}
    - {subj: flower, manner: quickly, words: wilted/wilting}
    - {subj: prices temperature, manner: sharply slightly steadily, words: increased/increasing dropped/dropping}

# What people do without an object. and: a verb that it pairs with.
act:
  forms: {base: VB, past: VBD, ing: VBG}
  groups:
    - {subj: adult child medic teacher waiter, manner: politely warmly, is: gesture, and: wave, words: smile/smiled/smiling nod/nodded/nodding}
    - {subj: adult child, manner: loudly nervously, is: gesture, words: laugh/laughed/laughing}
    - {subj: child, manner: nervously quietly, is: gesture, words: giggle/giggled/giggling}
    - {subj: adult teacher boss, manner: deeply heavily, is: gesture, and: shrug frown, words: sigh/sighed/sighing}
    - {subj: adult teacher boss, manner: slightly, is: gesture, words: shrug/shrugged/shrugging frown/frowned/frowning}
    - {subj: adult child medic teacher waiter, manner: cheerfully happily, is: gesture, words: wave/waved/waving}
    - {subj: adult child student passenger, manner: loudly sleepily, is: gesture, and: stretch, words: yawn/yawned/yawning}
    - {subj: adult child student passenger, manner: lazily, words: stretch/stretched/stretching}
    - {subj: adult child passenger, manner: loudly quietly, is: gesture, and: sneeze, words: cough/coughed/coughing}
    - {subj: adult child passenger, manner: loudly, is: gesture, words: sneeze/sneezed/sneezing}
    - {subj: walker runner child, manner: slightly, and: fall, words: stumble/stumbled/stumbling}
    - {subj: walker runner child, manner: heavily, words: fall/fell/falling}
    - {subj: adult student official, manner: briefly, is: gesture, words: hesitate/hesitated/hesitating pause/paused/pausing}
    - {subj: passenger traveler adult, manner: patiently anxiously, place: terminal, is: lasting, words: wait/waited/waiting}
    - {subj: child, manner: happily quietly, place: garden park yard beach, is: lasting, words: play/played/playing}
    - {subj: student, manner: quietly diligently, place: library, is: lasting, words: study/studied/studying}
    - {subj: analyst, manner: quietly diligently, place: laboratory, is: lasting, words: work/worked/working}
    - {subj: admin lawyer accountant, manner: quietly diligently, place: office, is: lasting, words: work/worked/working}
    - {subj: walker traveler, manner: briefly quietly, place: bench meadow, is: lasting, words: rest/rested/resting}
    - {subj: adult guest tourist, manner: happily, place: patio beach garden, is: lasting, words: relax/relaxed/relaxing}
    - {subj: adult athlete, manner: slowly, place: park beach, is: lasting, words: jog/jogged/jogging}
    - {subj: adult child, manner: slowly happily, place: lake river, is: lasting, words: swim/swam/swimming}
    - {subj: performer singer, manner: quietly, place: studio, is: lasting, words: rehearse/rehearsed/rehearsing}

# Motion along a path.
mover:
  forms: {past: VBD, ing: VBG}
  groups:
    - {subj: adult sightseer, prep: along, obj: beach street river, manner: slowly, words: walked/walking strolled/strolling}
    - {subj: sightseer adult, prep: through, obj: market museum park forest, manner: slowly aimlessly, words: wandered/wandering}
    - {subj: adult passenger traveler, prep: to, obj: station airport, manner: anxiously, words: hurried/hurrying rushed/rushing}
    - {subj: medic student teacher, prep: along down, obj: passage, manner: anxiously, words: hurried/hurrying}
    - {subj: child athlete, prep: across, obj: field park yard, manner: quickly, words: ran/running}
    - {subj: walker, prep: up, obj: incline trail, manner: slowly steadily, words: climbed/climbing}
    - {subj: adult courier, prep: through, obj: tunnel town forest, manner: slowly carefully, words: drove/driving}
    - {subj: adult student, prep: along, obj: road river path, manner: slowly, words: cycled/cycling}
    - {subj: adult child, prep: down up, obj: stairs, manner: quietly carefully, words: tiptoed/tiptoeing}
    - {subj: captain, prep: into, obj: harbor, manner: slowly, words: sailed/sailing}
    - {subj: adult tourist, prep: across, obj: lake river, manner: slowly, words: paddled/paddling}

thing_mover:
  forms: {past: VBD, ing: VBG}
  groups:
    - {subj: raptor, prep: over, obj: field valley lake forest, manner: silently gracefully, words: flew/flying glided/gliding}
    - {subj: waterfowl, prep: across, obj: water river, manner: slowly gracefully, words: swam/swimming}
    - {subj: horse, prep: across, obj: pasture, manner: gracefully, words: galloped/galloping trotted/trotting}
    - {subj: beast squirrel, prep: across, obj: road path field, manner: quickly, words: darted/darting dashed/dashing}
    - {subj: feline fox, prep: under, obj: fence gate hedge, manner: quietly cautiously, words: crept/creeping}
    - {subj: pet fox horse, prep: over, obj: fence stream, manner: easily, words: jumped/jumping}
    - {subj: frog rabbit, prep: across, obj: path lawn, manner: quickly, words: hopped/hopping}
    - {subj: boat, prep: down, obj: current, manner: slowly gently, words: drifted/drifting}
    - {subj: fog mist, prep: across, obj: valley lake field, manner: slowly, words: drifted/drifting}
    - {subj: bus truck, prep: up, obj: hill, manner: slowly, words: crawled/crawling}
    - {subj: train truck, prep: through, obj: tunnel valley, manner: slowly noisily, words: rumbled/rumbling}
    - {subj: ship ferry, prep: into, obj: harbor, manner: slowly, words: sailed/sailing}
    - {subj: wind, prep: through, obj: valley forest, manner: steadily, words: blew/blowing}
    - {subj: aircraft, prep: over, obj: forest beach harbor, manner: slowly, words: flew/flying}

# Verbs that select their preposition.
prepositional:
  forms: {base: VB, past: VBD, ing: VBG}
  groups:
    - {subj: adult student, prep: to, obj: song news radio music, manner: attentively quietly, words: listen/listened/listening}
    - {subj: adult sightseer, prep: at, obj: picture map photograph, manner: closely curiously, words: look/looked/looking stare/stared/staring}
    - {subj: adult passenger student, prep: for, obj: bus train, manner: patiently anxiously, words: wait/waited/waiting}
    - {subj: adult, prep: for, obj: belonging, manner: everywhere frantically, words: search/searched/searching look/looked/looking}
    - {subj: adult guest customer, prep: about, obj: noise delay bill, manner: loudly bitterly, words: complain/complained/complaining}
    - {subj: adult student, prep: about, obj: show novel concert weather, manner: excitedly briefly, words: talk/talked/talking}
    - {subj: official boss lawyer, prep: to, obj: scheme, manner: strongly, words: object/objected/objecting}
    - {subj: adult courier police, prep: on, obj: door, manner: loudly gently, words: knock/knocked/knocking}
    - {subj: boss admin adult, prep: to, obj: message, manner: promptly politely, words: reply/replied/replying}
    - {subj: official professor, prep: on, obj: proposal report results, manner: briefly, words: comment/commented/commenting}
    - {subj: student, prep: for, obj: exams interview, manner: carefully, words: prepare/prepared/preparing}
    - {subj: athlete runner, prep: for, obj: marathon race, manner: intensively, words: train/trained/training}
    - {subj: student child, prep: with, obj: challenge, manner: briefly, words: struggle/struggled/struggling}

# The goal is required, so that its PP cannot be read as part of the object.
placer:
  forms: {base: VB, past: VBD, part: VBN}
  groups:
    - {subj: adult caterer, obj: berry vegetable cheese, prep: in, goal: refrigerator basket, words: put/put/put}
    - {subj: adult waiter, obj: crockery, prep: in, goal: cupboard sink, words: put/put/put}
    - {subj: adult, obj: vase lamp photograph, prep: on, goal: shelf desk table, words: place/placed/placed put/put/put}
    - {subj: adult, obj: outerwear dress shirt, prep: in, goal: closet, words: hang/hung/hung}
    - {subj: adult driver, obj: container suitcase, prep: into, goal: van truck trunk, words: load/loaded/loaded}
    - {subj: adult waiter, obj: coffee tea, prep: into, goal: mug, words: pour/poured/poured}
    - {subj: adult waiter, obj: juice lemonade, prep: into, goal: glass, words: pour/poured/poured}
    - {subj: admin lawyer, obj: letter paperwork, prep: into, goal: envelope folder drawer, words: slip/slipped/slipped}
    - {subj: adult workers, obj: container sofa suitcase, prep: into, goal: basement garage hallway, words: carry/carried/carried drag/dragged/dragged}
    - {subj: farmer, obj: livestock, prep: into, goal: barn pasture, words: lead/led/led}
    - {subj: adult, obj: wallet keys passport phone, prep: into, goal: drawer backpack, words: put/put/put}
    - {subj: adult caterer, obj: vegetable, prep: to, goal: soup stew sauce, words: add/added/added}

giver:
  forms: {past: VBD}
  groups:
    - {subj: adult, to: kin, obj: gift book camera scarf flower, words: gave}
    - {subj: adult, to: kin, obj: bicycle umbrella laptop novel, words: lent}
    - {subj: adult, to: kin, obj: postcard letter parcel, words: sent mailed}
    - {subj: admin, to: boss lawyer, obj: envelope folder letter report, words: handed}
    - {subj: waiter, to: guest customer, obj: beverage cookies muffins, words: offered served}
    - {subj: adult, to: kin, obj: photograph map, words: showed}
    - {subj: adult teacher, to: child, obj: story poem, words: read}
    - {subj: farmer, to: customer caterer, obj: vegetable berry, words: sold}
    - {subj: teacher librarian, to: student, obj: book map, words: handed}

phrasal:
  forms: {base: VB, past: VBD}
  groups:
    - {subj: adult, particle: off on, obj: radio television heater lamp oven, words: turn/turned switch/switched}
    - {subj: adult child, particle: on, obj: outerwear woolen footwear, words: put/put}
    - {subj: adult child, particle: off, obj: outerwear woolen footwear, words: take/took}
    - {subj: adult customer, particle: on, obj: outerwear sweater shirt footwear, words: try/tried}
    - {subj: adult guest, particle: up, obj: outerwear, words: hang/hung}
    - {subj: adult, particle: away, obj: crockery cutlery linen, words: put/put}
    - {subj: adult courier, particle: up, obj: package parcel box, words: pick/picked}
    - {subj: adult admin, particle: away, obj: receipts envelope box, words: throw/threw}
    - {subj: adult student customer, particle: out, obj: form application, words: fill/filled}
    - {subj: student, particle: in, obj: essay report, words: hand/handed}
    - {subj: boss official, particle: down, obj: proposal, words: turn/turned}
    - {subj: adult child, particle: out, obj: candles, words: blow/blew}
    - {subj: adult caterer, particle: up, obj: dish, words: warm/warmed}
    - {subj: farmer gardener, particle: down, obj: tree, words: cut/cut}
    - {subj: adult workers, particle: up, obj: rug carpet, words: roll/rolled}
    - {subj: adult electrician, particle: in, obj: printer heater television, words: plug/plugged}

bare_phrasal:
  forms: {past: VBD}
  groups:
    - {subj: adult child guest, particle: up, words: woke}
    - {subj: adult guest passenger student, particle: down, words: sat}
    - {subj: student guest passenger, particle: up, words: stood}
    - {subj: adult passenger, particle: off, words: dozed}
    - {subj: plumber electrician courier guest, particle: up, words: showed}
    - {subj: walker traveler, particle: off, words: set}
    - {subj: guest tourist, particle: in out, words: checked}

control:
  forms: {past: VBD}
  groups:
    - {takes: task, words: forgot promised agreed offered refused}
    - {takes: task lasting, words: decided wanted planned}
    - {takes: task, words: managed tried}

aspectual:
  forms: {past: VBD}
  groups:
    - {words: finished started began}

requester:
  forms: {past: VBD}
  groups:
    - {words: asked reminded persuaded}

reporter_verb:
  forms: {past: VBD}
  groups:
    - {is: event, words: said thought heard knew assumed}
    - {is: state, words: noticed realized said knew}

wonderer:
  forms: {past: VBD}
  groups:
    - {words: wondered asked}

attitude:
  forms: {plain: JJ}
  groups:
    - {subj: child adult, prep: of, obj: dog horse storm bees, words: afraid}
    - {subj: student author, prep: of, obj: essay story poem, words: proud}
    - {subj: artist, prep: of, obj: picture, words: proud}
    - {subj: boss analyst, prep: with, obj: results report, words: pleased satisfied}
    - {subj: adult student, prep: about, obj: exams interview rent, words: worried}
    - {subj: student sightseer, prep: about, obj: castle palace festival, words: curious}
    - {subj: adult child, prep: about, obj: concert festival, words: excited}
    - {subj: lawyer admin, prep: with, obj: rules procedure contract, words: familiar}
    - {subj: adult child, prep: of, obj: pet, words: fond}
    - {subj: boss official, prep: about, obj: scheme, words: skeptical enthusiastic}
    - {subj: customer guest, prep: with, obj: bill soup coffee, words: unhappy}

flaw:
  forms: {plain: JJ}
  groups:
    - {words: broken cold confusing damaged dirty dry dull dusty faulty filthy greasy hungry leaky loose muddy overgrown rough sticky torn unclear unrealistic vague wet wrinkled}

weary:
  forms: {plain: JJ}
  groups:
    - {words: tired busy exhausted}

praise:
  forms: {plain: JJ}
  groups:
    - {words: excellent experienced good talented}

manner:
  forms: {plain: RB}
  groups:
    - {words: abruptly accurately aimlessly anxiously attentively bitterly briefly calmly carefully cautiously cheerfully clearly closely contentedly curiously deeply diligently early easily enthusiastically everywhere excitedly faintly firmly frantically gently gracefully gradually happily heavily honestly immediately intensively late lazily lightly loudly neatly nervously noisily openly patiently peacefully politely promptly proudly punctually quickly quietly reluctantly safely sharply silently skillfully sleepily slightly slowly smoothly softly steadily strongly suddenly thoroughly vigorously warmly wildly}

portion:
  forms: {plain: NN}
  groups:
    - {of: soup stew rice noodles, words: bowl}
    - {of: coffee tea, words: cup pot}
    - {of: juice lemonade, words: glass bottle}
    - {of: bread, words: loaf}
    - {of: cheese, words: piece}
    - {of: potatoes carrots cherries plums, words: bag}
    - {of: berry, words: basket}
    - {of: flower, words: bunch}
    - {of: footwear, words: pair}

# Where things are usually found.
spot:
  forms: {plain: NN}
  groups:
    - {prep: on, holds: fruit pastry bread cheese sandwich crockery, words: table counter}
    - {prep: in, holds: berry vegetable cheese juice lemonade soup, words: refrigerator}
    - {prep: in, holds: crockery cookware, words: cupboard sink}
    - {prep: in, holds: garment footwear linen, words: closet wardrobe}
    - {prep: on, holds: garment, words: bed chair}
    - {prep: on, holds: volume paperwork letter device wallet keys photograph, words: desk shelf}
    - {prep: in, holds: jewelry paperwork passport keys map, words: drawer}
    - {prep: under, holds: suitcase box bag feline, words: bed table}
    - {prep: in, holds: vehicle bicycle, words: garage driveway}
    - {prep: in, holds: container suitcase armchair mirror lamp, words: attic basement}
    - {prep: by, holds: umbrella footwear parcel package, words: door}
    - {prep: in, holds: livestock, words: barn field}
    - {prep: behind, holds: tree car van bicycle, words: house garage}

part:
  forms: {plain: NN}
  groups:
    - {of: forest field lake pond meadow, words: edge}
    - {of: street road path passage, words: end}
    - {of: incline stairs, words: top bottom}
    - {of: field park forest, words: middle}
    - {of: park museum tunnel, words: entrance}

preposition:
  forms: {plain: IN}
  content: false
  groups:
    - {words: in on at by under behind along through down up across into over for about with of}

particle:
  forms: {plain: RP}
  content: false
  groups:
    - {words: up down on off in out away}

# The categories below serve the twins, where no article or ending may show where a phrase stops. Many of their words
# have two roles: "the farm sold", "the farm dog"; "ate fish", "fish soup".

# Subjects. at: where one is found, after the preposition prep.
agent:
  forms: {sg: NN}
  groups:
    - {is: adult, prep: in, at: village cabin, words: man woman widow bride monk nun}
    - {is: adult, prep: at, at: inn hotel, words: guest maid host}
    - {is: adult, prep: at, at: clinic camp, words: nurse medic patient volunteer}
    - {is: adult, prep: at, at: bank court, words: clerk guard judge intern}
    - {is: adult, words: tenant pilot coach captain chief detective architect colonel diplomat athlete mechanic priest}
    - {is: adult caterer, prep: at, at: inn hotel school camp, words: chef cook}
    - {is: adult scholar, prep: at, at: school college, words: student principal teacher}
    - {is: adult scholar, words: poet critic}
    - {is: adult grower, words: farmer peasant shepherd}
    - {is: child, prep: at, at: school camp, words: boy girl child pupil scout}
    - {is: beast pet, prep: in, at: barn yard, words: cat dog puppy kitten}
    - {is: beast grazer, prep: in, at: barn field, words: goat cow horse pony pig donkey lamb rabbit}
    - {is: beast hunter, prep: in, at: forest zoo, words: bear fox wolf}
    - {is: fowl, prep: in, at: barn yard, words: hen duck goose}
    - {is: seller, prep: in, at: village town, words: shop store market bakery supermarket}
    - {is: eatery, prep: by, at: lake station, words: cafe inn hotel restaurant canteen}
    - {is: estate, prep: by, at: lake coast, words: farm village monastery}
    - {is: maker, prep: in, at: village town, words: factory workshop studio company}
    - {is: academy, prep: in, at: town city, words: school college university}
    - {is: vessel, words: ship truck train van}
    - {is: holder, prep: in, at: attic barn, words: box crate chest trunk}

relative:
  forms: {sg: NN}
  groups:
    - {is: adult, words: aunt uncle cousin friend wife husband roommate colleague grandma grandpa mother father}
    - {is: child, words: son niece nephew}
    - {is: beast pet, words: cat dog}

character:
  forms: {plain: JJ}
  groups:
    - {of: man woman widow monk nun guest maid host nurse medic patient volunteer clerk guard judge intern tenant pilot coach captain chief detective architect colonel diplomat athlete mechanic priest caterer scholar grower, words: young tall shy polite stern calm stout thin proud kind grumpy quiet cheerful talkative energetic eccentric patient}
    - {of: man woman widow monk nun judge captain colonel priest poet grower cat dog goat cow horse donkey hunter fowl seller eatery estate maker academy vessel holder, words: old}
    - {of: boy girl child pupil scout, words: shy little polite quiet bright timid lazy cheerful talkative}
    - {of: beast fowl, words: brown black white fat hungry big young}
    - {of: seller eatery estate maker academy vessel holder, words: small large big tiny huge}
    - {of: seller eatery maker academy, words: new local popular modern}
    - {of: estate, words: remote ancient}
    - {of: holder, words: wooden dusty heavy}
    - {of: aunt uncle cousin, words: favorite wealthy rich eccentric}
    - {of: friend colleague roommate, words: new old shy talkative}
    - {of: wife husband grandma grandpa mother father, words: dear poor}
    - {of: son niece nephew, words: little eldest young}

# First parts of the subjects' compounds.
title:
  forms: {plain: NN}
  groups:
    - {of: nurse guard clerk, words: night}
    - {of: chef cook nurse coach teacher, words: head}
    - {of: guest clerk cook chef maid, words: hotel}
    - {of: clerk guard, words: bank store}
    - {of: teacher student critic, words: music art}
    - {of: student, words: law college university}
    - {of: nurse teacher pilot, words: student}
    - {of: chef judge poet, words: guest}
    - {of: cook coach principal, words: assistant}
    - {of: nurse judge architect detective mechanic, words: chief}
    - {of: coach, words: football hockey}
    - {of: captain, words: ferry team ship}
    - {of: captain colonel medic pilot truck, words: army}
    - {of: chief detective dog horse van, words: police}
    - {of: farmer, words: goat pig fruit rice}
    - {of: nurse cook principal canteen, words: school}
    - {of: priest shop store school inn bakery cafe boy girl, words: village}
    - {of: dog cat horse boy girl shop truck, words: farm}
    - {of: dog, words: guard family}
    - {of: cow farm, words: dairy}
    - {of: scout, words: boy girl}
    - {of: goat village inn, words: mountain}
    - {of: rabbit bear fox lamb pig, words: baby}
    - {of: guard canteen shop, words: factory museum}
    - {of: cafe restaurant market hotel, words: beach station}
    - {of: company workshop farm restaurant, words: family}
    - {of: ship train, words: cargo supply}
    - {of: van truck, words: delivery}
    - {of: box chest trunk, words: metal oak}

# Places and things after a preposition.
site:
  forms: {sg: NN}
  groups:
    - {words: village town city cabin inn hotel clinic camp bank court school college barn yard field forest zoo lake}
    - {words: station coast attic park bridge road street path trail beach valley tunnel pond stream sofa rug bench}
    - {words: porch tent hedge gate fence wall tree desert bay canal lawn meadow swamp cave}
    - {words: train taxi ferry key wallet ticket song speech lecture concert}

site_kind:
  forms: {noun: NN, adjective: JJ}
  groups:
    - {of: village town city cabin inn hotel barn bridge tent wall, words: -/old}
    - {of: village town cabin inn hotel clinic camp school yard lake pond bay tent, words: -/small}
    - {of: inn hotel clinic bank court school college zoo park, words: -/local}
    - {of: village inn bank school clinic street pond, words: -/quiet}
    - {of: inn bank school clinic street pond, words: village/-}
    - {of: bank court zoo park wall college, words: city/-}
    - {of: village cabin camp road path trail lake stream meadow, words: mountain/-}
    - {of: forest valley tunnel attic barn cave street swamp, words: -/dark}
    - {of: forest, words: pine/- birch/- -/dense}
    - {of: field, words: corn/- wheat/- football/- -/open}
    - {of: field path trail yard road swamp, words: -/muddy}
    - {of: bridge road street path tunnel stream valley canal cave, words: -/narrow}
    - {of: bridge wall bench, words: stone/-}
    - {of: lake stream bay canal pond, words: -/cold -/calm -/shallow}
    - {of: beach coast desert, words: -/rocky -/empty -/sandy}
    - {of: road path trail, words: forest/- coast/- dirt/-}
    - {of: station tunnel bridge, words: railway/-}
    - {of: station ticket, words: train/-}
    - {of: sofa wallet, words: leather/-}
    - {of: sofa rug lawn, words: -/soft}
    - {of: porch lawn gate yard, words: -/front -/back}
    - {of: hedge gate fence wall bench path pond, words: garden/-}
    - {of: tree, words: apple/- oak/- -/tall}
    - {of: train ferry, words: night/- -/last -/next}
    - {of: taxi, words: airport/-}
    - {of: key, words: house/- -/spare}
    - {of: song speech lecture concert, words: -/whole -/final}
    - {of: lecture, words: history/-}
    - {of: concert, words: jazz/-}

# Objects that need no article: mass nouns and plurals.
goods:
  forms: {mass: NN, pl: NNS}
  groups:
    - {is: drink, words: tea/- coffee/- milk/- juice/- cocoa/- lemonade/-}
    - {is: meal, words: soup/- stew/- porridge/- salad/- curry/- pie/- toast/- -/pancakes -/sandwiches}
    - {is: grocery, words: bread/- cheese/- jam/- honey/- cake/- chocolate/- ham/- -/cookies}
    - {is: produce, words: corn/- rice/- spinach/- cabbage/- garlic/- fruit/- -/beans -/grapes}
    - {is: fodder, words: hay/- grass/- grain/-}
    - {words: -/eggs}
    - {is: craft, words: furniture/- pottery/- jewelry/- soap/- cloth/- -/toys -/baskets}
    - {is: clothing, words: -/boots -/gloves -/sandals}
    - {is: writing, words: poetry/- fiction/- drama/- -/novels}
    - {is: course, words: history/- literature/- art/- law/- design/-}
    - {is: sound, words: music/- -/songs}
    - {is: tale, words: -/stories -/jokes}
    - {is: catch, words: fish/- trout/- salmon/-}
    - {is: freight, words: coal/- steel/- wool/- oil/- equipment/-}

# The first stands further from the noun than the second: "strong black coffee".
goods_opinion:
  forms: {plain: JJ}
  groups:
    - {of: tea coffee cheese, words: strong}
    - {of: tea coffee cocoa soup stew porridge pancakes curry toast, words: hot}
    - {of: milk cocoa bread pie gloves, words: warm}
    - {of: milk juice lemonade ham, words: cold}
    - {of: milk juice salad bread cheese produce catch hay grass eggs, words: fresh}
    - {of: soup stew curry, words: spicy}
    - {of: soup stew porridge honey cloth gloves, words: thick}
    - {of: meal grocery, words: tasty}
    - {of: tea coffee craft, words: good excellent}
    - {of: jam cookies lemonade cake pie soap, words: homemade}
    - {of: fruit grapes, words: juicy}
    - {of: tea juice lemonade corn, words: sweet}
    - {of: hay grass grain, words: dry}
    - {of: craft clothing freight, words: cheap expensive}
    - {of: pottery jewelry baskets poetry music cloth, words: beautiful fine}
    - {of: furniture boots baskets, words: sturdy}
    - {of: furniture equipment boots, words: heavy}
    - {of: novels stories, words: long}
    - {of: poetry fiction drama history literature art design furniture, words: modern}
    - {of: songs stories music poetry, words: sad}
    - {of: stories jokes, words: funny}
    - {of: toys eggs, words: small}

goods_kind:
  forms: {noun: NN, adjective: JJ}
  groups:
    - {of: tea, words: mint/- lemon/- fruit/- -/herbal}
    - {of: tea coffee beans boots gloves, words: -/black}
    - {of: tea salad beans grapes grass cabbage, words: -/green}
    - {of: coffee cocoa, words: -/instant}
    - {of: milk cheese, words: goat/-}
    - {of: milk, words: rice/- almond/-}
    - {of: juice, words: carrot/- grape/- fruit/- cabbage/-}
    - {of: juice pancakes pie cake, words: apple/-}
    - {of: soup stew curry pie, words: fish/- chicken/- lamb/-}
    - {of: soup, words: cabbage/- garlic/- spinach/- corn/-}
    - {of: salad, words: fruit/- rice/- potato/-}
    - {of: porridge cookies, words: oat/-}
    - {of: sandwiches, words: ham/- cheese/- jam/- salmon/-}
    - {of: cake cookies, words: chocolate/- honey/-}
    - {of: bread toast, words: rye/- garlic/- corn/-}
    - {of: bread rice eggs, words: -/brown}
    - {of: jam, words: plum/- apricot/-}
    - {of: chocolate, words: milk/- -/dark}
    - {of: honey trout salmon, words: -/wild}
    - {of: spinach corn grain eggs wool, words: -/organic}
    - {of: hay grass, words: meadow/-}
    - {of: furniture, words: garden/- oak/- steel/-}
    - {of: pottery cloth, words: -/blue}
    - {of: soap, words: olive/-}
    - {of: oil, words: olive/- engine/-}
    - {of: jewelry, words: gold/-}
    - {of: toys, words: -/wooden cloth/-}
    - {of: baskets, words: straw/-}
    - {of: boots gloves sandals, words: leather/-}
    - {of: gloves cloth, words: wool/- cotton/-}
    - {of: poetry songs, words: love/-}
    - {of: fiction novels drama, words: crime/- -/historical}
    - {of: history jokes, words: -/political}
    - {of: history literature, words: world/-}
    - {of: history, words: art/- music/-}
    - {of: law, words: family/- tax/-}
    - {of: design, words: furniture/- garden/-}
    - {of: art, words: -/abstract}
    - {of: sound, words: folk/-}
    - {of: stories, words: ghost/- adventure/-}
    - {of: equipment, words: farm/- -/medical}

# Most have a past without -ed. An event can happen "again" or "recently". how: the plain adverbs that can follow.
dealer:
  forms: {base: VB, past: VBD}
  groups:
    - {subj: adult, obj: drink, is: event, place: kitchen garden patio office, how: outdoors indoors upstairs alone, words: drink/drank}
    - {subj: adult child, obj: meal grocery, is: event, place: kitchen garden patio park, how: outside downstairs alone, words: eat/ate}
    - {subj: pet child, obj: milk, place: kitchen, words: drink/drank}
    - {subj: pet hunter, obj: catch ham, words: eat/ate steal/stole}
    - {subj: grazer, obj: fodder cabbage corn, place: barn field, how: overnight, words: eat/ate}
    - {subj: fowl, obj: eggs, is: event, place: barn, how: overnight, words: lay/laid}
    - {subj: adult, obj: grocery produce catch, is: event, place: store, how: downtown nearby, words: buy/bought}
    - {subj: adult, obj: craft clothing, is: event, place: market mall, how: online abroad downtown secondhand, words: buy/bought choose/chose}
    - {subj: eatery, obj: produce catch, how: wholesale online, words: buy/bought}
    - {subj: maker, obj: freight, is: event, how: wholesale overseas abroad, words: buy/bought}
    - {subj: grower estate, obj: grocery produce eggs, place: market, how: wholesale online nationwide, words: sell/sold}
    - {subj: seller eatery, obj: grocery drink, how: online downstairs, words: sell/sold}
    - {subj: maker, obj: craft clothing, how: worldwide overseas online, words: sell/sold}
    - {subj: adult, obj: meal jam cake cocoa tea, is: event, place: kitchen, how: downstairs outdoors alone, words: make/made}
    - {subj: eatery, obj: meal cake, words: make/made}
    - {subj: maker, obj: craft clothing, how: overseas abroad, words: make/made}
    - {subj: adult child, obj: grocery sandwiches fruit, is: event, how: home upstairs aboard, words: bring/brought}
    - {subj: vessel, obj: freight grain fruit furniture, is: event, how: north south inland, words: bring/brought carry/carried}
    - {subj: holder, obj: pottery jewelry soap cloth toys clothing equipment, words: hold/held}
    - {subj: grower estate monk nun, obj: produce, how: indoors outdoors uphill, words: grow/grew}
    - {subj: adult child, obj: clothing, how: indoors outdoors onstage, words: wear/wore}
    - {subj: scholar monk nun judge priest, obj: writing songs stories, place: library attic, how: abroad upstairs, words: write/wrote}
    - {subj: adult child, obj: writing, place: library garden patio, how: aloud online upstairs, words: read/read}
    - {subj: adult maker, obj: chocolate soap equipment toys, is: event, how: overseas abroad home, words: send/sent}
    - {subj: scholar academy, obj: course, how: online abroad, words: teach/taught}
    - {subj: adult child, obj: songs, place: kitchen garden, how: onstage backstage outside, words: sing/sang}
    - {subj: adult child, obj: sound, is: event, how: upstairs outside nearby, words: hear/heard}
    - {subj: adult, obj: tale, how: onstage backstage nonstop, words: tell/told}
    - {subj: adult hunter, obj: catch, is: event, how: upstream downstream, words: catch/caught}
    - {subj: adult child, obj: honey fruit eggs, is: event, how: nearby outside, words: find/found}
    - {subj: adult eatery, obj: meal drink, how: outdoors upstairs, words: serve/served}
    - {subj: adult, obj: meal drink, is: event, how: online, words: order/ordered}

# way: the plain adverbs that can precede the path.
going:
  forms: {base: VB, past: VBD}
  groups:
    - {subj: adult child, prep: across, obj: field park yard bridge lawn meadow beach, how: barefoot alone, way: barefoot home uphill south, words: run/ran}
    - {subj: beast, prep: across, obj: field yard road lawn meadow, how: alone unseen, way: downhill uphill north, words: run/ran}
    - {subj: adult, prep: through, obj: town village tunnel valley forest desert city, how: overnight nonstop alone, way: home north east inland, words: drive/drove ride/rode}
    - {subj: adult child dog bear duck, prep: across, obj: lake pond bay canal, how: underwater alone unaided, way: ashore underwater, words: swim/swam}
    - {subj: duck goose pilot, prep: over, obj: lake valley forest desert bay city, how: alone overnight, way: south low west, words: fly/flew}
    - {subj: pet fox child, prep: through, obj: hedge gate tunnel yard, how: unseen unheard, way: indoors outside, words: creep/crept}
    - {subj: adult child, prep: along, obj: beach path trail road coast canal, how: alone barefoot, way: home downhill west, words: go/went walk/walked}
    - {subj: truck train van, prep: through, obj: tunnel valley desert village town, how: overnight nonstop, way: north onward east, words: speed/sped}

resting:
  forms: {past: VBD}
  groups:
    - {subj: adult child pet, prep: on, obj: sofa rug porch bench lawn, how: overnight alone, words: slept lay}
    - {subj: adult child beast, prep: in, obj: barn cave tent forest, how: overnight alone, words: slept hid}
    - {subj: adult child, prep: in, obj: park yard tent attic meadow, how: alone, words: sat sang stood ate}
    - {subj: adult child pet, prep: behind, obj: hedge fence wall tree, how: unseen motionless, words: hid stood}

attending:
  forms: {past: VBD}
  groups:
    - {subj: adult, prep: for, obj: train taxi ferry, how: outside indoors alone, words: waited}
    - {subj: adult, prep: for, obj: key wallet ticket, how: upstairs everywhere outside, words: searched looked}
    - {subj: adult child, prep: through, obj: speech lecture concert, how: backstage upstairs, words: slept sat}

plain_adverb:
  forms: {plain: RB}
  groups:
    - {words: aboard abroad alone aloud ashore backstage barefoot downhill downstairs downstream downtown east everywhere home indoors inland low motionless nationwide nearby nonstop north online onstage onward outdoors outside overnight overseas secondhand south unaided underwater unheard unseen uphill upstairs upstream west wholesale worldwide}
