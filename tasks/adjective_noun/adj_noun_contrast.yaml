output_type: loglikelihood
class: !function psyling.studies.adjective_noun.lm_eval_tasks.ContrastTask
task: adj_noun_contrast
