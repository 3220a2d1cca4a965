# Prometheus alert rules. They expect each replica to be scraped, in a job called lonehand.
groups:
  - name: lonehand
    rules:
      - alert: LonehandDown
        expr: absent(up{job="lonehand"} == 1)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica answers.

      - alert: LonehandReplicaDown
        expr: up{job="lonehand"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      # Failed readiness probes count too, so this fires even when the proxy lets nobody in.
      # A rolling upgrade is over before it would.
      - alert: LonehandUnavailable
        expr: sum(rate(lonehand_problems_total{code="UNAVAILABLE"}[2m])) > 0
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: Requests keep failing because Redis is away or full, or the service is too busy.

      - alert: LonehandFault
        expr: sum by (code) (increase(lonehand_problems_total{code=~"INTERNAL|GAME_DAMAGED"}[10m])) > 0
        labels:
          severity: warning
        annotations:
          summary: A request failed with {{ $labels.code }}. The log has its traceback.

      - alert: LonehandSlowActions
        expr: |
          histogram_quantile(0.99, sum by (le) (
            rate(lonehand_request_seconds_bucket{route="/v1/games/{id}/actions"}[5m])
          )) > 0.25
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: More than one action in a hundred takes over 250 ms.
