# For `promtool test rules`: all is well for two hours, and then nothing is.
rule_files: [../../../docker/alerts.yaml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="isosweep"}', values: 1+0x120 0+0x90}
      - {series: isosweep_saving, values: 1+0x120 0+0x90}
      - {series: isosweep_commits_total, values: 0+1000x210}
      - {series: isosweep_commit_seconds_total, values: 0+2x120 290+50x90}
      - {series: isosweep_handovers_total, values: 0+0x60 40+0x59 41+1x90}
      - {series: isosweep_backup_age_seconds, values: 0+60x210}
      - {series: isosweep_backup_period_seconds, values: 3600+0x210}
      - {series: 'isosweep_build_info{version="2.0.0"}', values: 1+0x210}
      - {series: 'isosweep_build_info{version="2.1.0"}', values: _x100 1+0x110}
    promql_expr_test:
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 119m, exp_samples: []}
      - {expr: 'count(ALERTS{alertstate="firing"})', eval_time: 200m, exp_samples: [{labels: '{}', value: 6}]}
