include: _choice_yaml
task: pp_attachment_ewt
