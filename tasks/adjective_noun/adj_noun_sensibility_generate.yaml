include: ../_greedy_yaml
class: !function psyling.studies.adjective_noun.lm_eval_tasks.RatingTask
task: adj_noun_sensibility_generate
