include: _choice_yaml
task: pp_attachment
