version: 1
goals:
  - id: inside
    check: resolves
    after: &restart
      - kubectl delete pods -n kube-system -l k8s-app=kube-dns
      - sleep 120
    from: app=web
    name: kubernetes
    address: 10.43.0.1
  - id: outside
    check: resolves
    after: *restart
    from: app=web
    name: api.example.org
    address: 203.0.113.30
signs:
  - id: no-loop
    check: prints
    run: kubectl get configmap coredns -n kube-system -o jsonpath='{.data.Corefile}'
    matches: '^(?![\s\S]*\n\s*loop\b)[\s\S]*forward\s+\.\s+(/etc/resolv\.conf|127\.)'
  - id: loops
    check: prints
    after: *restart
    run: kubectl logs -n kube-system -l k8s-app=kube-dns
    matches: "Loop"
otherSolution:
  - echo 'nameserver 192.168.0.1' > node-resolv.conf
  - |
    kubectl replace -f - <<EOF
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: coredns
      namespace: kube-system
    data:
      Corefile: |
        .:53 {
            errors
            health
            ready
            kubernetes cluster.local in-addr.arpa ip6.arpa {
               fallthrough in-addr.arpa ip6.arpa
            }
            forward . /etc/resolv.conf
            cache 30
            loop
            reload
        }
    EOF
mistakes:
  - explainedBy: no-loop
    commands:
      - |
        kubectl replace -f - <<EOF
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: coredns
          namespace: kube-system
        data:
          Corefile: |
            .:53 {
                errors
                health
                ready
                kubernetes cluster.local in-addr.arpa ip6.arpa {
                   fallthrough in-addr.arpa ip6.arpa
                }
                forward . /etc/resolv.conf
                cache 30
                reload
            }
        EOF
  - explainedBy: loops
    commands:
      - |
        kubectl replace -f - <<EOF
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: coredns
          namespace: kube-system
        data:
          Corefile: |
            .:53 {
                errors
                health
                ready
                kubernetes cluster.local in-addr.arpa ip6.arpa {
                   fallthrough in-addr.arpa ip6.arpa
                }
                forward . /etc/resolv.conf
                cache 30
                loop
                reload
            }
        EOF
