/**
 * What a program such as kubectl or Terraform reads from a UTF-8 file that holds this text: decoding
 * drops a byte order mark. Pasted text and the files of `run --json` arrive with theirs, which must
 * stay in the file, since a C library's resolver trips over it.
 */
export function asUtf8File(text: string): string {
  return new TextDecoder().decode(new TextEncoder().encode(text));
}
