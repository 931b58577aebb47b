version: 1
goals:
  - id: kept
    check: instances
    after: [terraform apply -auto-approve]
    keeps: [ads, core, data, edge]
  - id: gone
    check: instances
    after: [terraform apply -auto-approve]
    lacks: [beta]
  - id: settled
    check: prints
    after: [terraform apply -auto-approve]
    run: terraform plan
    matches: "No changes"
signs:
  - id: no-plan
    check: prints
    run: terraform plan > /dev/null; echo $?
    matches: "^1$"
  - id: no-moves
    check: prints
    run: terraform plan
    matches: 'does not use count[\s\S]*Plan: [1-9] to add'
otherSolution:
  - |
    cat > main.tf <<'EOF'
    locals {
      teams = ["ads", "core", "data", "edge"]
    }

    resource "terraform_data" "bucket" {
      count            = length(local.teams)
      triggers_replace = local.teams[count.index]
    }
    EOF
  - terraform state mv 'terraform_data.bucket[1]' 'terraform_data.bucket[9]'
  - terraform state mv 'terraform_data.bucket[2]' 'terraform_data.bucket[1]'
  - terraform state mv 'terraform_data.bucket[3]' 'terraform_data.bucket[2]'
  - terraform state mv 'terraform_data.bucket[4]' 'terraform_data.bucket[3]'
mistakes:
  - explainedBy: no-moves
    commands:
      - |
        cat > main.tf <<'EOF'
        locals {
          teams = ["ads", "core", "data", "edge"]
        }

        resource "terraform_data" "bucket" {
          for_each         = toset(local.teams)
          triggers_replace = each.key
        }
        EOF
  - explainedBy: kept
    commands:
      - |
        cat > main.tf <<'EOF'
        locals {
          teams = ["ads", "core", "data", "edge"]
        }

        resource "terraform_data" "bucket" {
          count            = length(local.teams)
          triggers_replace = local.teams[count.index]
        }
        EOF
  - explainedBy: no-plan
    commands:
      - |
        cat >> main.tf <<'EOF'
        moved {
          from = terraform_data.bucket[2]
          to   = terraform_data.bucket[1]
        }
        EOF
