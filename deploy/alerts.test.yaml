# promtool test rules deploy/alerts.test.yaml
rule_files: [alerts.yaml]

tests:
  - name: one replica stops, and later the other
    interval: 1m
    input_series:
      - series: up{job="lonehand", instance="one"}
        values: 1 0x20
      - series: up{job="lonehand", instance="two"}
        values: 1x9 0x10
    alert_rule_test:
      - {alertname: LonehandReplicaDown, eval_time: 5m}
      - alertname: LonehandReplicaDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, job: lonehand, instance: one}
            exp_annotations: {summary: one does not answer.}
      - {alertname: LonehandDown, eval_time: 11m}
      - alertname: LonehandDown
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No replica answers.}

  - name: an upgrade ends many streams at once
    interval: 1m
    input_series:
      - series: lonehand_problems_total{code="UNAVAILABLE"}
        values: 0 500 1000x10
    alert_rule_test:
      - {alertname: LonehandUnavailable, eval_time: 2m}
      - {alertname: LonehandUnavailable, eval_time: 6m}

  - name: Redis stays away, and only the probes notice
    interval: 1m
    input_series:
      - series: lonehand_problems_total{code="UNAVAILABLE"}
        values: 0+12x10
    alert_rule_test:
      - alertname: LonehandUnavailable
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Requests keep failing because Redis is away or full, or the service is too busy.

  - name: one damaged game among many refusals
    interval: 1m
    input_series:
      - series: lonehand_problems_total{code="GAME_DAMAGED"}
        values: 0x4 1x20
      - series: lonehand_problems_total{code="ILLEGAL_ACTION"}
        values: 0+50x25
    alert_rule_test:
      - {alertname: LonehandFault, eval_time: 4m}
      - alertname: LonehandFault
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: warning, code: GAME_DAMAGED}
            exp_annotations:
              summary: A request failed with GAME_DAMAGED. The log has its traceback.
      - {alertname: LonehandFault, eval_time: 16m}

  - name: slow imports are no alarm, and then one action in twenty is slow
    interval: 1m
    input_series:
      - series: lonehand_request_seconds_bucket{route="/v1/imports", le="0.25"}
        values: 0x40
      - series: lonehand_request_seconds_bucket{route="/v1/imports", le="1.0"}
        values: 0+50x40
      - series: lonehand_request_seconds_bucket{route="/v1/imports", le="+Inf"}
        values: 0+50x40
      - series: lonehand_request_seconds_bucket{route="/v1/games/{id}/actions", le="0.25"}
        values: 0+100x20 2095+95x19
      - series: lonehand_request_seconds_bucket{route="/v1/games/{id}/actions", le="1.0"}
        values: 0+100x40
      - series: lonehand_request_seconds_bucket{route="/v1/games/{id}/actions", le="+Inf"}
        values: 0+100x40
    alert_rule_test:
      - {alertname: LonehandSlowActions, eval_time: 20m}
      - alertname: LonehandSlowActions
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: More than one action in a hundred takes over 250 ms.}
