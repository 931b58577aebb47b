version: 1
goals:
  - id: on-host
    check: prints
    after: [sleep 60]
    run: kubectl get pods -l app=agent -o jsonpath='{.items[*].spec.hostNetwork}'
    matches: "^true"
  - id: finds
    check: resolves
    after: [sleep 60]
    from: app=agent
    name: $COLLECTOR
    address: 10.43.0.90
signs:
  - id: full-name
    check: prints
    run: kubectl get daemonset agent -o jsonpath='{.spec.template.spec.hostNetwork} {..dnsPolicy} {..env[*].value}'
    matches: '^true (ClusterFirst|Default) collector\.'
otherSolution:
  - kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"dnsPolicy":"None","dnsConfig":{"nameservers":["10.43.0.10"],"searches":["default.svc.cluster.local"]}}}}}'
mistakes:
  - explainedBy: full-name
    commands:
      - kubectl set env daemonset/agent COLLECTOR=collector.default.svc.cluster.local
  - explainedBy: on-host
    commands:
      - kubectl patch daemonset agent -p '{"spec":{"template":{"spec":{"hostNetwork":false}}}}'
