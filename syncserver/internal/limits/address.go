package limits

import "net/netip"

// Address is where a caller is, as far as limits go: an IPv4 address, or an
// IPv6 /64, since one subscriber has all of that.
type Address string

// AddressOf returns the address under which an IP address is counted.
func AddressOf(ip netip.Addr) Address {
	if ip = ip.Unmap(); ip.Is6() {
		return Address(netip.PrefixFrom(ip, 64).Masked().String())
	}
	return Address(ip.String())
}
