output_type: loglikelihood
class: !function harness_ext.adjective_noun.task.SensibilityTask
task: adj_noun_sensibility
