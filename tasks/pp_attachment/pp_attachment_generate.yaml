include: _generation_yaml
task: pp_attachment_generate
