# kubectl edit, with programs in place of a person at the editor.
version: 1
steps:
  - id: unchanged
    commands:
      - export TMPDIR=.
      - kubectl create configmap a --from-literal=mode=slow && kubectl create configmap b --from-literal=size=small
      - KUBE_EDITOR=cat kubectl edit configmap a
      - EDITOR=cat kubectl edit configmap a b
      - TMPDIR= KUBE_EDITOR=echo EDITOR=false kubectl edit configmap/a -o json
      - KUBE_EDITOR=cat kubectl edit configmap/a -o json
      - KUBE_EDITOR='sed -i /^#/d' kubectl edit configmap a
      - KUBE_EDITOR='sed -i d' kubectl edit configmap a --validate=false
  - id: changed
    commands:
      - KUBE_EDITOR='sed -i s/slow/fast/' kubectl edit configmap a --output-patch
      - KUBE_EDITOR='sed -i s/small/large/' kubectl edit configmap a b
      - KUBE_EDITOR='sed -i s/large/huge/' kubectl edit configmap b -o json
      - KUBE_EDITOR='sed -i s/huge/tiny/' kubectl edit configmaps -o yaml | grep '^  *size:\|^---'
      - KUBE_EDITOR='sed -i s/tiny/small/' kubectl edit configmap b --save-config && kubectl get configmap b -o yaml | grep -c last-applied
      - kubectl apply -f web.yaml
      - |-
        KUBE_EDITOR="sed -i 's/image: nginx:1.27/image: nginx:1.28/; /^    team: shop/d'" kubectl edit deployment web --output-patch
      - |-
        KUBE_EDITOR="sed -i 's/- name: A/- name: B/; s/type: RollingUpdate/type: Recreate/; /rollingUpdate:/,+2d'" kubectl edit -f web.yaml --output-patch
      - |-
        KUBE_EDITOR="sed -i 's/- port: 80/- port: 81/; /resourceVersion:/d'" kubectl edit service web --output-patch
      - |-
        KUBE_EDITOR="sed -i 's/observedGeneration: .*/observedGeneration: 9/'" kubectl edit deployment web
  - id: refused
    commands:
      - KUBE_EDITOR='sh second-try.sh' kubectl edit deployment web --output-patch
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/^      app: web/      app: other/'" kubectl edit deployment web
        fails: true
      - grep -h "^#" kubectl-edit-*.yaml | sort
      - run: KUBE_EDITOR="sh show-and-change.sh 's/^data:/dat:/'" kubectl edit configmap a
        fails: true
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/mode: fast/mode: 1/'" kubectl edit configmap a
        fails: true
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/mode: fast/mode: a: b/'" kubectl edit configmap a
        fails: true
      - run: KUBE_EDITOR="sh show-and-change.sh '/^kind:/d'" kubectl edit configmap a
        fails: true
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/^kind: .*/kind: Nothing/'" kubectl edit configmap a
        fails: true
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/name: a$/name: c/'" kubectl edit configmap a
        fails: true
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/namespace: default/namespace: other/'" kubectl edit configmap a
        fails: true
      - run: KUBE_EDITOR="sh show-and-change.sh '/uid:/d'" kubectl edit configmap a
        fails: true
        stable: ['error: no original object found for', 'A copy of your changes has been stored to']
      - run: |-
          KUBE_EDITOR="sh show-and-change.sh 's/resourceVersion: .*/resourceVersion: \"1\"/'" kubectl edit configmap a
        fails: true
      - run: KUBE_EDITOR="sh show-and-change.sh 's/\"mode\"/\"a b\"/'" kubectl edit configmap a -o json
        fails: true
      - KUBE_EDITOR="sh show-and-change.sh 's/^data:/dat:/'" kubectl edit configmap a --validate=warn
      - run: |-
          KUBE_EDITOR="kubectl delete configmap b; sed -i 's/size: small/size: none/'" kubectl edit configmap b
        fails: true
      - run: KUBE_EDITOR='sh show-and-change.sh /^[^#]/d' kubectl edit configmap a
        fails: true
      - run: KUBE_EDITOR='sh show-and-change.sh s/,$//' kubectl edit configmap a -o json
        fails: true
  - id: errors
    commands:
      - run: KUBE_EDITOR=false kubectl edit configmap a
        fails: true
      - run: KUBE_EDITOR='./no-such-editor -w' kubectl edit configmap a
        fails: true
      - run: KUBE_EDITOR=cat kubectl edit configmap none
        fails: true
      - run: KUBE_EDITOR=cat kubectl edit pods
        fails: true
      - run: KUBE_EDITOR=cat kubectl edit
        fails: true
      - run: KUBE_EDITOR=cat kubectl edit configmap a -o name
        fails: true
      - run: KUBE_EDITOR=cat kubectl edit configmaps -l a=b
        fails: true
