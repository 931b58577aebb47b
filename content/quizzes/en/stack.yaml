version: 1
questions:
  - id: stack-predict-delete
    prompt: >-
      You applied a Deployment that asks for two Pods. Now you delete one of them, and do nothing
      else. What is there a minute later?
    check: { lab: stack-delete, step: after }
    options:
      - id: one
        text: One Pod, until you run `kubectl apply` again.
        why: >-
          `kubectl apply` only stored your wish. A controller goes on comparing it with what exists.
        prints: '^NAME.*\nweb-.*$'
      - id: same
        text: Two Pods, with the same names as before.
        why: A deleted Pod is gone for good. What takes its place is a new Pod, with a new name.
      - id: new
        text: Two Pods, one of them with a new name.
        correct: true
        why: A controller saw that one was missing, and made another.
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'

  - id: stack-check-kernel
    prompt: Two Pods run on one node, and that node’s kernel crashes. What stops?
    options:
      - id: one
        text: Only the Pod that caused it. Containers are isolated.
        why: >-
          Containers isolate what a process sees and uses. They do not give it a kernel of its own.
      - id: both
        text: Both Pods, and nothing on the other VMs.
        correct: true
        why: The containers share the node’s kernel, and each VM has its own.
      - id: machine
        text: Every VM on the same physical machine.
        why: The hypervisor keeps one guest’s kernel apart from the others’.

  - id: stack-check-get-rid
    prompt: You want that Deployment to have one Pod instead of two, and to stay so. What do you do?
    options:
      - id: declare
        text: Change the Deployment to ask for one.
        correct: true
        why: The controller works towards the description, so the description is what you change.
      - id: force
        text: Delete a Pod with `--force`.
        why: That makes the Pod go sooner. The description still says two, so it is replaced.
      - id: replicaset
        text: Delete the ReplicaSet, so that nothing replaces Pods.
        why: The Deployment has a controller too, and it makes a new ReplicaSet.

  - id: stack-check-plan
    prompt: >-
      `terraform plan` has just reported one instance to add. You go to lunch. What happens
      meanwhile?
    options:
      - id: queued
        text: The instance is made, since the plan has been queued.
        why: There is no queue. A plan is a report, and the program has exited.
      - id: retry
        text: Terraform keeps checking, and tells you if the plan changes.
        why: Nothing of Terraform runs between your commands.
      - id: nothing
        text: Nothing.
        correct: true
        why: Only `terraform apply` acts, and it compares afresh unless you give it a saved plan.

  - id: stack-work-firewall
    prompt: What is wrong with this report?
    options:
      - id: reverted
        text: Terraform must have undone the change within the hour.
        why: It cannot undo anything until someone runs it. The observation is true.
      - id: not-run
        text: The rule has survived only because nobody has run Terraform.
        correct: true
        why: The files still describe the old rule, and the next apply will restore it.
      - id: nothing
        text: Nothing. Terraform reads the real rule and updates the files.
        why: >-
          It reads the real rule into its state, in order to plan a way back. Neither a plan nor an apply changes the rule in your files.

  - id: stack-bare-pod
    prompt: You start a single Pod with `kubectl run`, and later delete it. What happens next?
    check: { lab: stack-quiz, step: bare }
    options:
      - id: kubelet
        text: The kubelet starts it again.
        why: >-
          The kubelet restarts the containers of a Pod that exists. It does not bring back a deleted
          Pod.
        prints: 'solo'
      - id: gone
        text: It stays gone.
        correct: true
        why: The Pod was the only description of itself. No ReplicaSet is counting.
        prints: '^No resources found'
      - id: replaced
        text: Kubernetes makes another, under a new name.
        why: That is the work of a ReplicaSet, and this Pod has none.
        prints: '^NAME'

  - id: stack-scaled-by-hand
    prompt: >-
      Your file says `replicas: 2`. Someone runs `kubectl scale` to make it 3. How many Pods are
      there a little later?
    check: { lab: stack-quiz, step: scale }
    options:
      - id: three
        text: Three.
        correct: true
        why: >-
          Controllers compare with the description stored in the cluster, which `scale` changed.
          They have never seen your file.
        prints: '^3$'
      - id: two
        text: Two. The controller restores what the file says.
        why: The file was read once, by kubectl. It counts again only when someone applies it again.
        prints: '^2$'
      - id: flapping
        text: It goes back and forth between two and three.
        why: There is only one stored description, so there is nothing to fight over.

  - id: stack-vm-exit
    prompt: >-
      Your application is adding up numbers inside a VM. What is the hypervisor doing for it at that
      moment?
    options:
      - id: translates
        text: Translating each instruction.
        why: >-
          That would be emulation, which is far slower. The guest’s instructions run on the
          processor itself.
      - id: approves
        text: Approving each system call.
        why: A system call goes to the guest’s own kernel, and most need no hypervisor.
      - id: nothing
        text: Nothing, until a VM exit gives it control.
        correct: true
        why: The guest runs directly until an event that the host must handle.

  - id: stack-cgroup
    prompt: >-
      A container is killed for using too much memory, though its node has plenty free. What
      enforced that?
    options:
      - id: namespace
        text: A Linux namespace.
        why: Namespaces limit what a process can see, not how much it can use.
      - id: cgroup
        text: A cgroup, in the node’s kernel.
        correct: true
        why: The container’s memory limit becomes a limit on its cgroup.
      - id: hypervisor
        text: The hypervisor.
        why: It deals with whole VMs, and knows nothing of the containers inside.

  - id: stack-two-nodes
    prompt: >-
      Your two Pods are on two different nodes. Why might one hardware failure still stop both?
    options:
      - id: shared
        text: The two nodes may be VMs on one machine, or in one zone.
        correct: true
        why: Separate nodes mean separate kernels. They say nothing about the layers beneath.
      - id: kernel
        text: Nodes of one cluster share a kernel.
        why: Each node has its own. It is the containers on one node that share.
      - id: cannot
        text: It cannot. Each node is a physical machine.
        why: In a cloud a node is usually a VM, and you do not choose its machine.

  - id: stack-service
    prompt: Why should a client connect to a Service, and not to a Pod’s address?
    options:
      - id: restarts
        text: The Service replaces Pods that fail.
        why: A Service makes no Pods. That is the ReplicaSet’s work.
      - id: no-address
        text: Pods have no address of their own.
        why: Each Pod has one, for as long as that Pod lasts.
      - id: replaced
        text: A Pod’s replacement is another Pod, usually at another address.
        correct: true
        why: The Service’s name and address stay while the Pods behind it change.
