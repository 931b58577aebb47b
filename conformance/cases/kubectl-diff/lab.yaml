# kubectl diff: new and changed objects, masked Secrets, and its exit statuses.
version: 1
steps:
  - id: new
    commands:
      - run: kubectl diff -f web.yaml
        fails: true
      - run: kubectl diff -f secret.yaml
        fails: true
      - run: kubectl create namespace shop --dry-run=client -o yaml | kubectl diff -f -
        fails: true
      - kubectl run solo --image=nginx:1.27 --dry-run=client -o yaml | kubectl diff -f - | grep -v kube-api-access
      - kubectl get deployments,secrets
  - id: changed
    commands:
      - kubectl apply -f web.yaml -f secret.yaml
      - kubectl diff -f web.yaml -f secret.yaml
      - run: kubectl diff -f web-2.yaml
        fails: true
      - kubectl diff -f web-2.yaml -l team=none
      - run: kubectl diff -f secret-2.yaml
        fails: true
      - kubectl scale deployment web --replicas=2
      - run: cat web.yaml | kubectl diff -f -
        fails: true
      - run: kubectl diff -f web-2.yaml -f web.yaml
        fails: true
      - kubectl create configmap plain --from-literal=a=1 --from-literal=b=2
      - run: kubectl create configmap plain --from-literal=a=3 --dry-run=client -o yaml | kubectl diff -f -
        fails: true
  - id: errors
    commands:
      - run: kubectl diff -f web-selector.yaml
        fails: true
      - run: kubectl diff -f .
        fails: true
      - run: kubectl diff
        fails: true
      - run: kubectl diff web.yaml
        fails: true
      - run: kubectl diff -f none.yaml
        fails: true
      - run: kubectl diff -f web.yaml --bogus
        fails: true
      - run: kubectl diff -f web.yaml -n none
        fails: true
      - kubectl diff -f - < /dev/null
      - run: echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"odd"},"dat":{}}' | kubectl diff -f -
        fails: true
      - echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"plain"},"dat":{"a":"b"}}' | kubectl diff -f -
      - run: echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"generateName":"a-"}}' | kubectl diff -f -
        fails: true
      - run: echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"Bad"}}' | kubectl diff -f -
        fails: true
      - run: echo '{"apiVersion":"v1","kind":"Nothing","metadata":{"name":"a"}}' | kubectl diff -f web.yaml -f -
        fails: true
