output_type: loglikelihood
class: !function psyling.studies.adjective_noun.lm_eval_tasks.SensibilityTask
task: adj_noun_sensibility
