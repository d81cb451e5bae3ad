include: ../_greedy_yaml
class: !function harness_ext.adjective_noun.task.RatingTask
task: adj_noun_sensibility_generate
