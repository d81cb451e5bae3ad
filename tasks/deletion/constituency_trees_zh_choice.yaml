include: _choice_yaml
task: constituency_trees_zh_choice
