output_type: loglikelihood
class: !function harness_ext.adjective_noun.task.ContrastTask
task: adj_noun_contrast
