// Whether text is an IP address. Every cluster asks, so this leaves out the library that reads them.

const OCTET = /^(0|[1-9]\d{0,2})$/;

/** Four decimal numbers with no leading zeros. */
export function isIPv4(text: string): boolean {
  const parts = text.split('.');
  return parts.length === 4 && parts.every((part) => OCTET.test(part) && Number(part) <= 255);
}

/** As strict as Go's `net.ParseIP`, whose rules for IPv6 are those of a URL's host. */
export function isIp(text: string): boolean {
  return isIPv4(text) || (/^[\da-f:.]+$/i.test(text) && URL.canParse(`http://[${text}]`));
}
