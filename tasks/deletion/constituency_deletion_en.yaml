include: _generation_yaml
task: constituency_deletion_en
