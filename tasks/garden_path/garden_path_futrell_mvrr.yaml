include: _task_yaml
task: garden_path_futrell_mvrr
