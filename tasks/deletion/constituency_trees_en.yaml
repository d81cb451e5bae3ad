include: _generation_yaml
task: constituency_trees_en
