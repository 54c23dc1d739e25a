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

// Network returns an IPv4 address itself, and the /48 around an IPv6 one, since anyone can rent all 65,536 addresses of that.
func (a Address) Network() string {
	if prefix, err := netip.ParsePrefix(string(a)); err == nil {
		return netip.PrefixFrom(prefix.Addr(), 48).Masked().String()
	}
	return string(a)
}
