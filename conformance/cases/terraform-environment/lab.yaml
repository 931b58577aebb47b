# Values from TF_VAR_, which every other source overrides.
version: 1
uses: [terraform]
steps:
  - id: environment
    commands:
      - terraform init
      - TF_VAR_size=2 TF_VAR_names='["a"]' TF_VAR_other=1 terraform plan -no-color
      - TF_VAR_size=2 terraform plan -no-color -var size=3
      - TF_VAR_size=many terraform plan -no-color
      - TF_VAR_size=1 TF_VAR_names=a terraform plan -no-color
      - export TF_VAR_size=4; terraform apply -auto-approve -no-color
      - echo 'size = 5' > terraform.tfvars; terraform plan -no-color
