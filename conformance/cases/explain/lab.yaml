# kubectl explain. Each filter drops the descriptions, which the simulator does not have.
version: 1
steps:
  - id: fields
    commands:
      - run: kubectl explain po | grep -v '^    '
      - run: kubectl explain deployment.spec.selector | grep -v '^    '
      - run: kubectl explain Pod.spec.tolerations | grep -v '^    '
      - run: kubectl explain pod.spec.volumes.hostPath | grep -v '^    '
      - run: kubectl explain svc.spec.ports | grep -v '^    '
      - run: kubectl explain deployments.apps.spec.replicas | grep -v '^    '
      - run: kubectl explain pod.spec.containers.resources. | grep -v '^    '
      - run: kubectl explain secret | grep -v '^    '
      - run: kubectl explain ev | grep -v '^    '
      - run: kubectl explain hpa.spec --api-version=autoscaling/v1 | grep -v '^    '
      - run: kubectl explain "pod.spec['os']" | grep -v '^    '
  - id: enums
    commands:
      - run: kubectl explain pod.spec.restartPolicy | head -10
      - run: kubectl explain pod.spec.volumes.hostPath.type | head -15
  - id: recursive
    commands:
      - run: "kubectl explain netpol --recursive | grep -E '>( -required-)?$|enum: '"
      - run: "kubectl explain pod.spec.containers.lifecycle --recursive | grep -E '>( -required-)?$|enum: '"
      - run: "kubectl explain crd.spec.versions.schema --recursive | grep -E '>( -required-)?$|enum: '"
  - id: mistakes
    commands:
      - run: kubectl explain
        fails: true
      - run: kubectl explain pods svc
        fails: true
      - run: kubectl explain ''
        fails: true
      - run: kubectl explain nope.spec
        fails: true
      - run: kubectl explain PO
        fails: true
      - run: kubectl explain pod.spec.nodeselector
        fails: true
      - run: kubectl explain pod.spec.nope.name
        fails: true
      - run: kubectl explain pod.constructor
        fails: true
      - run: kubectl explain deploy.apps.spec
        fails: true
      - run: kubectl explain po,svc
        fails: true
      - run: kubectl explain 'pod.spec.containers[0]'
        fails: true
      - run: kubectl explain 'pod.spec.containers[0]' --api-version=v1
        fails: true
      - run: kubectl explain deploy --api-version=apps/v2
        fails: true
      - run: kubectl explain deploy --api-version=v1
        fails: true
      - run: kubectl explain deploy --api-version=a/b/c
        fails: true
      - run: kubectl explain po -o yaml
        fails: true
      - run: kubectl explain po -R
        fails: true
      - run: kubectl get Deploy
        fails: true
      - run: kubectl get deployments.APPS
        fails: true
