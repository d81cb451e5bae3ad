include: _choice_yaml
task: constituency_trees_en_choice
