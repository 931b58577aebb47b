# kubectl config, and how a context's namespace applies to other verbs.
version: 1
steps:
  - id: read
    commands:
      - kubectl config view
      - kubectl config view --minify -o json
      - kubectl config view -o jsonpath='{.users[*].name}'
      - kubectl config view -o go-template='{{index . "current-context"}}'
      - kubectl config view -o name
      - run: kubectl config view extra
        fails: true
      - kubectl config current-context
      - kubectl config get-contexts
      - kubectl config get-clusters
      - kubectl config get-users
  - id: namespace
    commands:
      - kubectl create namespace shop
      - kubectl config set-context --current --namespace=shop
      - kubectl config view --minify -o jsonpath='{..namespace}'
      - kubectl get pods
      - kubectl apply -f settings.yaml
      - kubectl create configmap made --dry-run=client -o yaml
      - kubectl run made --image=nginx:1.27 --dry-run=client -o yaml
      - kubectl create deployment web --image=nginx:1.27 --replicas=0
      - kubectl expose deployment web --port=80 --dry-run=client -o yaml
      - kubectl get configmaps -o name
      - kubectl get configmaps -o name -n default
      - kubectl delete configmap settings
      - run: kubectl config set-context --current -n kube-public
        fails: true
      - kubectl config get-contexts --no-headers
      - kubectl config set-context --current --namespace=
      - kubectl get pods
  - id: contexts
    commands:
      - kubectl config set-context dev --cluster=matchbook --user=admin --namespace=shop
      - kubectl config set-context empty
      - kubectl config get-contexts
      - kubectl config get-contexts -o name
      - run: kubectl config get-contexts dev none
        fails: true
      - run: kubectl config get-contexts none other
        fails: true
      - run: kubectl config get-contexts -o yaml
        fails: true
      - kubectl get pods --context=dev
      - kubectl --context dev -n kube-public get pods
      - kubectl config view --minify --context=dev
      - kubectl config view --minify --context=empty
      - run: kubectl config view --minify --context=none
        fails: true
      - kubectl config use-context dev
      - run: kubectl config use none
        fails: true
      - kubectl config rename-context dev work
      - kubectl config current-context
      - run: kubectl config rename-context dev other
        fails: true
        stable: ['error: cannot rename the context "dev", it''s not in /']
      - run: kubectl config rename-context work empty
        fails: true
        stable: ['error: cannot rename the context "work", the context "empty" already exists in /']
      - run: kubectl config set-context
        fails: true
      - run: kubectl config set-context a --current
        fails: true
      - run: kubectl config use-context
        fails: true
        stable: ['error: Unexpected args: []']
      - run: kubectl config delete-context none
        fails: true
        stable: ['error: cannot delete context none, not in /']
  - id: entries
    commands:
      - kubectl config set-cluster far --server=https://far.example --insecure-skip-tls-verify
      - kubectl config set-credentials guest --username=guest --password=secret
      - kubectl config set-credentials robot --token=abc
      - run: kubectl config set-credentials both --token=abc --username=a
        fails: true
      - kubectl config set-credentials blank
      - kubectl config set contexts.empty.namespace shop
      - kubectl config set current-context matchbook
      - kubectl config view
      - kubectl config view --raw -o jsonpath='{.users[?(@.name=="robot")].user.token}'
      - kubectl config unset users.guest
      - kubectl config unset contexts.work.namespace
      - run: kubectl config unset contexts.none.namespace
        fails: true
      - run: kubectl config delete-user robot
        stable: ['deleted user robot from /']
      - run: kubectl config delete-user robot
        fails: true
        stable: ['error: cannot delete user robot, not in /']
      - run: kubectl config delete-cluster far
        stable: ['deleted cluster far from /']
      - kubectl config use-context work
      - run: kubectl config delete-context work
        stable:
          [
            'deleted context work from /',
            'warning: this removed your active context, use "kubectl config use-context" to select a different one',
          ]
      - kubectl config view
      - run: kubectl config view --minify
        fails: true
      - run: kubectl get pods
        fails: true
      - kubectl config unset current-context
      - run: kubectl config current-context
        fails: true
      - run: kubectl config view --minify
        fails: true
      - run: kubectl config set-context --current --namespace=shop
        fails: true
      - kubectl version --client
      - run: kubectl get pods --context=none
        fails: true
      - kubectl get pods --context=matchbook
