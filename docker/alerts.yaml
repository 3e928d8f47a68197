# Prometheus rules for one Isosweep server or several. Scrape each as the job `isosweep`.
groups:
  - name: isosweep
    rules:
      - alert: IsosweepDown
        expr: up{job="isosweep"} == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "The server does not answer. Others on its database take its rooms."}
      - alert: IsosweepCannotSave
        expr: isosweep_saving == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "Moves are refused. /healthz and the log say why."}
      - alert: IsosweepSlowDatabase
        expr: rate(isosweep_commit_seconds_total[5m]) / rate(isosweep_commits_total[5m]) > 0.03
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "A commit takes over 30 ms, and each move waits for one."}
      - alert: IsosweepRoomsKeepMoving
        expr: sum(changes(isosweep_handovers_total[1h])) > 10
        labels: {severity: warning}
        annotations: {summary: "Servers keep stopping or losing their leases, and players must reconnect each time."}
      - alert: IsosweepBackupIsOld
        expr: isosweep_backup_age_seconds > 2 * isosweep_backup_period_seconds
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Two backups have been missed. The log says why."}
      - alert: IsosweepVersionsDiffer
        expr: count(count by (version) (isosweep_build_info)) > 1
        for: 1h
        labels: {severity: warning}
        annotations: {summary: "An upgrade has reached only some servers."}
