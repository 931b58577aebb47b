variable "size" {
  type = number
}

variable "names" {
  type    = list(string)
  default = []
}

output "all" { value = [var.size, var.names] }
