version: 1
terms:
  - id: address
    name: Address (in Terraform)
    definition: >-
      The name under which an instance is filed: its type, its block’s name, and an index or a key,
      as in `terraform_data.disk["a"]`.
    taughtIn: terraform#addresses

  - id: adoption
    name: Adoption
    definition: >-
      A controller’s taking of an object that it did not necessarily make. The labels must match,
      and the object must have no controller and not be terminating.
    taughtIn: membership#adoption

  - id: cascading-deletion
    name: Cascading deletion
    definition: >-
      Deleting an object’s dependents along with it: after it (background) or before it
      (foreground). They can also be left running (orphan).
    taughtIn: ownership#cascading

  - id: container
    name: Container
    definition: >-
      A process that Linux namespaces give a limited view, and cgroups a limited share of resources.
      It uses its node’s kernel.
    taughtIn: stack#layers

  - id: controller
    name: Controller
    definition: >-
      A loop that compares what was declared with what exists, and acts on the difference. Also the
      one owner of an object that is marked as being in charge of it.
    taughtIn: stack#controllers

  - id: coredns
    name: CoreDNS
    definition: >-
      The DNS server of most clusters. It runs as a Deployment behind the Service `kube-dns`.
    taughtIn: dns#records

  - id: corefile
    name: Corefile
    definition: >-
      CoreDNS’s configuration. In a cluster it is kept in the ConfigMap `coredns` in `kube-system`.
    taughtIn: coredns#chain

  - id: count
    name: count
    definition: >-
      An argument that makes a Terraform block into that many instances, told apart by position.
    taughtIn: terraform#addresses

  - id: deployment
    name: Deployment
    definition: >-
      An object that runs an application by making one ReplicaSet for each version of its Pod
      template, and shifting the count from old to new.
    taughtIn: membership#two-selectors

  - id: dns-policy
    name: dnsPolicy
    definition: >-
      The field of a Pod that tells the kubelet whose DNS settings to give it. Unset, it is
      `ClusterFirst`.
    taughtIn: dns#policies

  - id: dns-zone
    name: Zone (in DNS)
    definition: A name together with the names under it. The zone `.` holds all names.
    taughtIn: coredns#chain

  - id: endpoint
    name: Endpoint
    definition: >-
      One address behind a Service, usually a Pod’s. Being listed is not the same as being ready for
      traffic.
    taughtIn: selectors#in-manifests

  - id: endpointslice
    name: EndpointSlice
    definition: >-
      An object that lists a Service’s endpoints, up to 100 by default, each with the conditions
      `ready`, `serving` and `terminating`.
    taughtIn: membership#two-selectors

  - id: fallthrough
    name: fallthrough
    definition: >-
      An option that makes a plugin pass on a query in its own zone when it does not have the name.
    taughtIn: coredns#chain

  - id: finalizer
    name: Finalizer
    definition: >-
      An entry in an object’s metadata that keeps it from disappearing after deletion, until whoever
      is responsible removes the entry.
    taughtIn: ownership#cascading

  - id: for-each
    name: for_each
    definition: >-
      An argument that makes a Terraform block into one instance for each key of a map, or each
      string of a set.
    taughtIn: terraform#keys

  - id: garbage-collector
    name: Garbage collector
    definition: >-
      The controller that deletes an object once all the owners that it names are gone. It goes by
      UID, never by labels.
    taughtIn: ownership#cascading

  - id: grace-period
    name: Grace period
    definition: >-
      The longest time that a deleted Pod’s containers get to stop before they are killed. It is 30
      seconds unless `terminationGracePeriodSeconds` says otherwise.
    taughtIn: ownership#history-limit

  - id: headless-service
    name: Headless Service
    definition: >-
      A Service with `clusterIP: None`. It has no address of its own, and its name resolves to its
      ready endpoints.
    taughtIn: dns#records

  - id: hypervisor
    name: Hypervisor
    definition: >-
      The software that runs several virtual machines on one physical machine. It regains control
      from a guest at each VM exit.
    taughtIn: stack#layers

  - id: instance
    name: Instance
    definition: One of the things that a Terraform `resource` block makes.
    taughtIn: terraform#addresses

  - id: kubelet
    name: Kubelet
    definition: >-
      The agent on each node that starts the containers of its Pods, writes their `resolv.conf`, and
      reports their status.
    taughtIn: stack#layers

  - id: label
    name: Label
    definition: >-
      A key and a string value on an object, such as `app=web`. Many objects can have the same
      label, and it can be changed at any time.
    taughtIn: selectors#queries

  - id: libc
    name: C library
    definition: >-
      The library through which most programs reach the system, name lookups included. Debian and
      Ubuntu use glibc, and Alpine uses musl.
    taughtIn: dns#search

  - id: moved
    name: moved block
    definition: >-
      A note in a Terraform configuration that the instance at one address is now to be known by
      another.
    taughtIn: terraform#keys

  - id: namespace
    name: Namespace
    definition: >-
      A division of a cluster within which names are unique. The selector of a workload or a Service
      sees only its own namespace.
    taughtIn: selectors#queries

  - id: ndots
    name: ndots
    definition: >-
      A name with at least this many dots is tried as typed first. It is 1
      unless set, and 5 in an ordinary Pod.
    taughtIn: dns#search

  - id: node
    name: Node
    definition: A machine, usually a virtual one, on which a cluster runs Pods.
    taughtIn: stack#layers

  - id: nxdomain
    name: NXDOMAIN
    definition: >-
      The reply that a name does not exist. A name that exists but has no record of the type asked
      for gets an empty reply instead, known as NODATA.
    taughtIn: dns#search

  - id: owner-references
    name: ownerReferences
    definition: >-
      The field in which an object names its owners, each by kind, name and UID. At most one is
      marked as the controller.
    taughtIn: membership#adoption

  - id: owner-walk
    name: Owner walk
    definition: >-
      Finding a Deployment’s Pods by keeping the ReplicaSets that it controls, and then the Pods
      that those control. The name is this course’s own.
    taughtIn: ownership#owner-walk

  - id: plan
    name: Plan
    definition: >-
      What Terraform would create, change and destroy to make the things in its state agree with the
      configuration.
    taughtIn: stack#plans

  - id: plugin
    name: Plugin
    definition: >-
      One function of CoreDNS, switched on by a line of the Corefile. Plugins run in an order that
      is compiled in.
    taughtIn: coredns#chain

  - id: pod
    name: Pod
    definition: >-
      One or more containers that run together on a node and share an IP address. It is the smallest
      thing that Kubernetes schedules.
    taughtIn: stack#layers

  - id: pod-template-hash
    name: pod-template-hash
    definition: >-
      A label computed from a Deployment’s Pod template. The Deployment puts it on each ReplicaSet
      that it makes, in that ReplicaSet’s selector, and in the template for its Pods.
    taughtIn: membership#two-selectors

  - id: release
    name: Release (of a Pod)
    definition: >-
      A controller’s letting go of a Pod whose labels no longer match. The owner reference is
      removed, and the Pod keeps running.
    taughtIn: membership#scale-down

  - id: replicaset
    name: ReplicaSet
    definition: >-
      A selector, a count and a Pod template. Its controller creates or deletes Pods until the
      number that it controls equals the count.
    taughtIn: membership#adoption

  - id: requirement
    name: Requirement
    definition: One test in a selector, on one label key, such as `app=web` or `!canary`.
    taughtIn: selectors#queries

  - id: revision-history-limit
    name: revisionHistoryLimit
    definition: >-
      How many old ReplicaSets a Deployment keeps so that it can roll back. Unset, it is 10.
    taughtIn: ownership#history-limit

  - id: rollout
    name: Rollout
    definition: >-
      A Deployment’s move from one Pod template to the next, either a few Pods at a time
      (`RollingUpdate`) or all at once (`Recreate`).
    taughtIn: ownership#history-limit

  - id: search-list
    name: Search list
    definition: The domains that a stub resolver adds, one at a time, to a name that may be short.
    taughtIn: dns#search

  - id: selector
    name: Selector
    definition: >-
      A query over labels. It selects every object that passes all of its requirements at the time
      of asking.
    taughtIn: selectors#queries

  - id: server-block
    name: Server block
    definition: >-
      A part of a Corefile that names a zone and a port, and the plugins for its queries. The
      longest matching zone takes a query.
    taughtIn: coredns#chain

  - id: service
    name: Service
    definition: >-
      A stable name, and usually a stable IP address, in front of a changing set of Pods that a
      selector picks.
    taughtIn: membership#two-selectors

  - id: state
    name: State
    definition: Terraform’s record of the things that it manages, each filed under an address.
    taughtIn: stack#plans

  - id: statefulset
    name: StatefulSet
    definition: >-
      A controller whose Pods have fixed, numbered names. It counts a Pod only if both the labels
      and the name fit.
    taughtIn: terraform#query-or-key

  - id: stub-resolver
    name: Stub resolver
    definition: >-
      The part of a C library that turns a name into queries, following `/etc/resolv.conf`, and
      sends them to a DNS server.
    taughtIn: dns#search

  - id: terminating
    name: Terminating
    definition: >-
      The state of an object that has been deleted but has not gone yet. A terminating Pod keeps its
      labels, and its containers may still be running.
    taughtIn: ownership#history-limit

  - id: ttl
    name: TTL
    definition: >-
      Time to live: the number of seconds for which a DNS answer may be kept and used again.
    taughtIn: coredns#plugins

  - id: uid
    name: UID
    definition: >-
      An identifier that the API server gives each object when it is created. Unlike a name, it is
      never used again.
    taughtIn: selectors#queries

  - id: zone
    name: Zone (of a cloud)
    definition: >-
      One or more data centres within a region, built so that it can fail without the region’s other
      zones.
    taughtIn: stack#layers
