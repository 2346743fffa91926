package listen

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// An interfaceAddress is one IP address of one network interface.
type interfaceAddress struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// listInterfaceAddresses skips an interface that cannot be read.
func listInterfaceAddresses() (found []interfaceAddress) {
	interfaces, _ := net.Interfaces()
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, interfaceAddress{name: device.Name, flags: device.Flags, address: prefix.Addr().Unmap()})
			}
		}
	}
	return found
}

// virtualInterfacePrefixes begin the lower-case names of the interfaces of containers, virtual machines and VPNs.
var virtualInterfacePrefixes = []string{
	"docker", "br-", "veth", "virbr", "lxc", "lxd", "incus", "podman", "cni", "flannel", "vmnet", "vmware", "vbox", "virtualbox",
	"bridge", "tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier",
}

// preferredNetworks is in order of preference. Home routers use the first two, and containers mostly the third.
var preferredNetworks = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("172.16.0.0/12"),
	netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("fc00::/7"), netip.MustParsePrefix("::/0"),
}

// virtualBoxNetwork is host-only, and on Windows its interface is named like a physical one.
var virtualBoxNetwork = netip.MustParsePrefix("192.168.56.0/24")

// computeRank is lower for an address that other machines nearby are more likely to reach.
func (a interfaceAddress) computeRank() int {
	rank := slices.IndexFunc(preferredNetworks, func(network netip.Prefix) bool { return network.Contains(a.address) })
	hasVirtualName := slices.ContainsFunc(virtualInterfacePrefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(a.name), prefix) })
	if hasVirtualName || a.flags&net.FlagPointToPoint != 0 || virtualBoxNetwork.Contains(a.address) {
		rank += len(preferredNetworks)
	}
	return rank
}

// selectNetworkAddress returns the candidate to give to other machines, or the zero Addr if none is usable.
func selectNetworkAddress(candidates []interfaceAddress) netip.Addr {
	const active = net.FlagUp | net.FlagRunning
	usable := slices.DeleteFunc(slices.Clone(candidates), func(a interfaceAddress) bool {
		return a.flags&(active|net.FlagLoopback) != active || !a.address.IsGlobalUnicast()
	})
	if len(usable) == 0 {
		return netip.Addr{}
	}
	return slices.MinFunc(usable, func(a, b interfaceAddress) int { return cmp.Compare(a.computeRank(), b.computeRank()) }).address
}
