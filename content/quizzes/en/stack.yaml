version: 1
questions:
  - id: stack-predict-delete
    prompt: >-
      You have applied a Deployment that asks for two Pods. You delete one of the Pods and do
      nothing else. What is running a minute later?
    check: { lab: stack-delete, step: after }
    options:
      - id: one
        text: One Pod, until you run `kubectl apply` again.
        why: >-
          `kubectl apply` only stored the desired state. A controller keeps comparing that with what
          exists, so you do not need to apply it again.
        prints: '^NAME.*\nweb-.*$'
      - id: same
        text: Two Pods, with the same names as before.
        why: A deleted Pod is gone for good. Its replacement is a new Pod with a new name.
      - id: new
        text: Two Pods, one of them with a new name.
        correct: true
        why: A controller noticed that one Pod was missing and created a replacement.
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'

  - id: stack-check-kernel
    prompt: >-
      Two Pods are running on the same node when that node’s kernel crashes. What stops running?
    options:
      - id: one
        text: Only the Pod that caused the crash, because containers are isolated.
        why: >-
          A container limits what a process can see and use. It does not give the process its own
          kernel.
      - id: both
        text: Both Pods, but nothing on the other VMs.
        correct: true
        why: All the containers on a node share that node’s kernel, while each VM has its own.
      - id: machine
        text: Every VM on the same physical machine.
        why: >-
          The hypervisor isolates each guest’s kernel from the others, so the other VMs keep running.

  - id: stack-check-get-rid
    prompt: You want that Deployment to run one Pod instead of two from now on. What should you do?
    options:
      - id: declare
        text: Change the Deployment to ask for one Pod.
        correct: true
        why: >-
          Controllers always work towards the desired state, so the desired state is what you have
          to change.
      - id: force
        text: Delete one of the Pods with `--force`.
        why: >-
          That only removes the Pod sooner. The Deployment still asks for two Pods, so you get a
          replacement.
      - id: replicaset
        text: Delete the ReplicaSet, so that nothing replaces Pods.
        why: The Deployment has a controller too, and that controller creates a new ReplicaSet.

  - id: stack-check-plan
    prompt: >-
      `terraform plan` has just reported one instance to add, and you leave for lunch. What happens
      while you are away?
    options:
      - id: queued
        text: The instance is created, because the plan has been queued.
        why: There is no queue. A plan is only a report, and Terraform exited after printing it.
      - id: retry
        text: Terraform keeps checking, and tells you if the plan changes.
        why: Terraform does not run in the background between your commands.
      - id: nothing
        text: Nothing happens, and the instance is still missing.
        correct: true
        why: >-
          Nothing is created until you run `terraform apply`, which compares again unless you give
          it a saved plan.

  - id: stack-work-firewall
    prompt: What is wrong with this report?
    options:
      - id: reverted
        text: The engineer missed something. Terraform must have undone the change within the hour.
        why: >-
          Terraform cannot undo anything until someone runs it. The engineer’s observation is
          correct, but the conclusion is not.
      - id: not-run
        text: The edited rule has survived only because nobody has run an apply.
        correct: true
        why: The files still describe the old rule, so the next apply will restore it.
      - id: nothing
        text: Nothing is wrong. Terraform reads the real rule and updates the files.
        why: >-
          Terraform reads the real rule into its state so that it can plan to change it back.
          Neither a plan nor an apply edits the rule in your files.

  - id: stack-bare-pod
    prompt: You start a single Pod with `kubectl run`, and later you delete it. What happens next?
    check: { lab: stack-quiz, step: bare }
    options:
      - id: kubelet
        text: The kubelet starts the Pod again.
        why: >-
          The kubelet restarts containers in a Pod that still exists. It does not bring back a
          deleted Pod.
        prints: 'solo'
      - id: gone
        text: The Pod is gone, and nothing is created to take its place.
        correct: true
        why: >-
          No other object declares that this Pod should exist, so no controller notices that it is
          missing.
        prints: '^No resources found'
      - id: replaced
        text: Kubernetes creates another Pod with a new name.
        why: Replacing Pods is a ReplicaSet’s job, and this Pod does not belong to one.
        prints: '^NAME'

  - id: stack-scaled-by-hand
    prompt: >-
      Your manifest file says `replicas: 2`. Someone runs `kubectl scale` and sets the count to 3.
      How many Pods are running a little later?
    check: { lab: stack-quiz, step: scale }
    options:
      - id: three
        text: Three. The new count stays in effect.
        correct: true
        why: >-
          Controllers work from the desired state stored in the cluster, which `kubectl scale`
          changed. They never see your file.
        prints: '^3$'
      - id: two
        text: Two. The controller restores the count in the file.
        why: >-
          kubectl read the file once, when you applied it. The file has no further effect until
          someone applies it again.
        prints: '^2$'
      - id: flapping
        text: The count keeps switching between two and three.
        why: The cluster stores only one desired count, so there is no conflict.

  - id: stack-vm-exit
    prompt: >-
      Your application is adding up numbers inside a VM. What is the hypervisor doing for it at that
      moment?
    options:
      - id: translates
        text: It is translating each of the application’s instructions.
        why: >-
          That would be emulation, which is far slower. The guest’s instructions run directly on the
          CPU.
      - id: approves
        text: It is approving each of the application’s system calls.
        why: >-
          System calls go to the guest’s own kernel, and most of them never involve the hypervisor.
      - id: nothing
        text: It is doing nothing until a VM exit gives it control.
        correct: true
        why: The guest runs directly on the CPU until something happens that the host must handle.

  - id: stack-cgroup
    prompt: >-
      A container is killed for using too much memory, even though its node has plenty of memory
      free. What enforced the limit?
    options:
      - id: namespace
        text: A Linux namespace on the node.
        why: Namespaces limit what a process can see, not how much it can use.
      - id: cgroup
        text: A cgroup in the kernel of the Pod’s node.
        correct: true
        why: >-
          A container’s memory limit is set as a limit on its cgroup, and the kernel enforces it.
      - id: hypervisor
        text: The hypervisor that runs the node.
        why: The hypervisor manages whole VMs, and knows nothing about the containers inside them.

  - id: stack-two-nodes
    prompt: >-
      Your two Pods are on two different nodes. Could a single hardware failure still stop both of
      them?
    options:
      - id: shared
        text: Yes. The nodes may be VMs on the same physical machine or in the same zone.
        correct: true
        why: Separate nodes have separate kernels, but they can still share the layers underneath.
      - id: kernel
        text: Yes. All the nodes in a cluster share one kernel, which could crash.
        why: Each node has its own kernel. Only containers on the same node share one.
      - id: cannot
        text: No. Each node in a cluster is a separate physical machine.
        why: In a cloud, a node is usually a VM, and you do not choose which machine it runs on.

  - id: stack-service
    prompt: Why should a client connect to a Service instead of to a Pod’s IP address?
    options:
      - id: restarts
        text: The Service replaces any Pod that fails during a request.
        why: A Service never creates Pods. That is the ReplicaSet’s job.
      - id: no-address
        text: Pods do not have IP addresses of their own.
        why: Each Pod has its own IP address, but only for as long as that Pod exists.
      - id: replaced
        text: When a Pod is replaced, the new Pod usually has a different address.
        correct: true
        why: The Service’s name and IP address stay the same while the Pods behind it change.
