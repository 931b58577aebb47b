# Objects that kubectl makes from flags and files, and set resources. The key pair protects nothing.
version: 1
steps:
  - id: configmap
    commands:
      - kubectl create configmap a --from-file=app.properties --from-file=other=auth.json --from-literal=z=1 --dry-run=client -o yaml
      - kubectl create configmap a --from-file=. --dry-run=client -o yaml
      - kubectl create configmap a --from-env-file=app.env --from-env-file=app.properties --dry-run=client -o json
      - kubectl create configmap a --from-literal='b=<é>' --from-literal=a=1 --append-hash
      - kubectl create configmap a --append-hash -n kube-public --dry-run=client -o yaml
      - kubectl create configmap a --from-literal=a=1 --save-config --dry-run=client -o yaml
      - run: kubectl create configmap a --from-env-file=app.env --from-literal=a=1
        fails: true
      - run: kubectl create configmap a --from-env-file=app.env,app.env
        fails: true
      - run: kubectl create configmap a --from-env-file=auth.json
        fails: true
      - run: kubectl create configmap a --from-env-file=.
        fails: true
      - run: kubectl create configmap a --from-env-file=none
        fails: true
      - run: kubectl create configmap a --from-file=key=.
        fails: true
      - run: kubectl create configmap a --from-file==app.env
        fails: true
      - run: kubectl create configmap a --from-file=key=
        fails: true
      - run: kubectl create configmap a --from-file=a=b=c
        fails: true
      - run: kubectl create configmap a --from-literal='a b=1'
        fails: true
      - run: kubectl create configmap a --from-literal=..=1 --from-file=none
        fails: true
      - run: kubectl create configmap ''
        fails: true
      - mkdir -p conf/sub && echo a > conf/a.txt && echo b > conf/.b && echo c > conf/sub/c && kubectl create configmap a --from-file=conf/ --dry-run=client -o yaml
      - FROM_SHELL=set kubectl create configmap a --from-env-file=<(echo FROM_SHELL) --dry-run=client -o yaml
      - echo piped | kubectl create configmap a --from-file=key=/dev/stdin --dry-run=client -o yaml
  - id: secret
    commands:
      - kubectl create secret generic a --from-env-file=app.env --append-hash --dry-run=client -o yaml
      - kubectl create secret generic a --from-file=app.properties --from-literal=z=1 --from-literal=e= --type=a/b --append-hash --dry-run=client -o json
      - run: kubectl create secret generic a --from-literal='a b=1' --from-file=none
        fails: true
      - run: kubectl create secret generic a --from-env-file=.
        fails: true
      - run: kubectl create secret generic a --from-file=app.env --from-literal=app.env=1
        fails: true
      - run: kubectl create secret generic a --type=kubernetes.io/tls --from-literal=a=1
        fails: true
      - run: kubectl create secret generic a --type=kubernetes.io/basic-auth --from-literal=a=1
        fails: true
      - run: kubectl create secret generic a --type=kubernetes.io/ssh-auth
        fails: true
      - run: kubectl create secret generic a --type=kubernetes.io/dockerconfigjson
        fails: true
      - kubectl create secret docker-registry a --docker-username=me --docker-password='p&ss' --dry-run=client -o yaml
      - kubectl create secret docker-registry a --docker-username=me --docker-password=p --docker-email=me@shop.example --docker-server=registry.example --append-hash
      - kubectl create secret docker-registry pull --from-file=auth.json
      - run: kubectl create secret docker-registry a --from-file=other=auth.json
        fails: true
      - run: kubectl create secret docker-registry a --docker-username=me
        fails: true
      - run: kubectl create secret docker-registry a --docker-username=me --docker-password=p --docker-server=
        fails: true
      - kubectl create secret tls a --cert=example.crt --key=example.key --append-hash --dry-run=client -o yaml
      - kubectl create secret tls site --cert=example.crt --key=example.key
      - kubectl get secrets
      - run: kubectl create secret tls a --cert=example.crt
        fails: true
      - run: kubectl create secret tls a --cert=none --key=example.key
        fails: true
      - run: kubectl create secret tls a --cert=. --key=example.key
        fails: true
      - run: kubectl create secret tls a --cert=app.env --key=example.key
        fails: true
      - run: kubectl create secret tls a --cert=example.key --key=example.crt
        fails: true
      - run: kubectl create secret tls a --cert=example.crt --key=example.crt
        fails: true
      - run: kubectl create secret tls a --cert=example.crt --key=app.env
        fails: true
      - run: echo -e '-----BEGIN CERTIFICATE-----\nYWJj\n-----END CERTIFICATE-----' > fake.crt; kubectl create secret tls a --cert=fake.crt --key=example.key
        fails: true
      - run: echo -e '-----BEGIN OTHER-----\nYWJj\n-----END OTHER-----' > other.pem; kubectl create secret tls a --cert=other.pem --key=example.key
        fails: true
      - run: kubectl create secret tls a --cert=example.crt --key=other.pem
        fails: true
      - run: echo -e '-----BEGIN PRIVATE KEY-----\nYWJj\n-----END PRIVATE KEY-----' > fake.key; kubectl create secret tls a --cert=example.crt --key=fake.key
        fails: true
  - id: cronjob
    commands:
      - kubectl create cronjob a --image=busybox:1.36 --schedule='*/5 * * * *' --restart=Never --dry-run=client -o json -- sh -c date
      - kubectl create cj tick --image=busybox:1.36 --schedule='0 3 1 1 *' -- date
      - kubectl get cronjob tick -o jsonpath='{.spec}'
      - kubectl create job now --from=cronjob/tick --dry-run=client -o yaml
      - run: kubectl create job now --from=cronjob/none
        fails: true
      - run: kubectl create job now --from=secret/site
        fails: true
      - run: kubectl create job now --from=cronjob/tick --image=a
        fails: true
      - run: kubectl create job now --from=cronjob/tick -- date
        fails: true
      - run: kubectl create cronjob a
        fails: true
      - run: kubectl create cronjob a --image=a
        fails: true
      - run: kubectl create cronjob tick --image=a --schedule=@daily
        fails: true
  - id: ingress
    commands:
      - kubectl create ingress a --class=nginx --rule='a.example/api*=api:http,tls=cert' --rule=a.example/=web:80 --rule='*.b.example/=web:80,tls=cert' --rule=c.example/x=web:80,tls --rule=/all=web:80 --default-backend=web:8080 --annotation=a=b=c --annotation z= --dry-run=client -o json
      - kubectl create ing a --rule=/=web:80,tls --rule=/b=web:80,tls=cert --dry-run=client -o yaml
      - kubectl create ingress a --rule=/=web:80,tls=cert --dry-run=client -o yaml
      - kubectl create ingress a --default-backend=web:0 --dry-run=client -o yaml
      - kubectl create ingress shop --rule='shop.example/*=web:80,tls=site'
      - kubectl get ingress
      - run: kubectl create ingress a
        fails: true
      - run: kubectl create ingress a --rule=shop.example=web:80
        fails: true
      - run: kubectl create ingress a --rule=/=web:80 --annotation=a
        fails: true
      - run: kubectl create ingress a --default-backend=web
        fails: true
  - id: resources
    commands:
      - kubectl create deployment web --image=nginx:1.27 --image=redis:7 --replicas=0
      - kubectl set resources deployment web --limits=cpu=0.5,memory=1024Mi --requests=cpu=100m
      - kubectl set resources deployment web --limits=cpu=500m
      - kubectl set resources deployment/web -c 'red*' --requests=memory=64Mi
      - kubectl set resources deployment --all -c nginx --limits=cpu=0 --requests=cpu=0
      - kubectl get deployment web -o jsonpath='{.spec.template.spec.containers[*].resources}'
      - kubectl set resources deployment web --limits=cpu=2000m --dry-run=client -o jsonpath='{..resources}'
      - kubectl set resources deployment web --limits=cpu=2 --dry-run=server
      - kubectl set resources cronjob tick --limits=cpu=1
      - kubectl set image cronjob tick '*=busybox:1.37'
      - kubectl set env cronjob/tick -c 't*' A=1
      - kubectl get cronjob tick -o jsonpath='{..containers}'
      - run: kubectl set resources deployment web
        fails: true
      - run: kubectl set resources deployment web --limits=cpu
        fails: true
      - run: kubectl set resources deployment web --limits=cpu=lots
        fails: true
      - run: kubectl set resources deployment web --limits=memory=1GB
        fails: true
      - run: kubectl set resources deployment web --limits=memory=1mi
        fails: true
      - run: kubectl set resources deployment web --limits=cpu=1 -c none
        fails: true
      - run: kubectl set resources deployment web --requests=cpu=4
        fails: true
      - run: kubectl set resources deployment web --limits=ram=4
        fails: true
      - run: kubectl set resources deployment web --requests=cpu=-1
        fails: true
      - run: kubectl set resources deployment none --limits=cpu=1
        fails: true
      - run: kubectl set resources secret site --limits=cpu=1
        fails: true
      - kubectl create deployment local --image=nginx:1.27 --dry-run=client -o yaml | kubectl set resources -f - --local --limits=cpu=1 -o yaml
      - run: kubectl set resources deployment web --local --limits=cpu=1
        fails: true
