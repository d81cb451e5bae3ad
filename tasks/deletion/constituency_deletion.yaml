include: _group_yaml
group: constituency_deletion
task: [constituency_deletion_en, constituency_deletion_zh]
