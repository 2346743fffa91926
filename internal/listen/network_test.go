package listen

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

// fakeSocket reports an address without binding it.
type fakeSocket struct {
	net.Listener
	address string
}

func (s fakeSocket) Addr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(s.address))
}

// parseInterfaces reads pairs such as "eth0=10.0.0.2". The name "down" has no carrier, and "ppp0" is point-to-point.
func parseInterfaces(text string) (addresses []interfaceAddress) {
	for pair := range strings.FieldsSeq(text) {
		name, address, _ := strings.Cut(pair, "=")
		toggled := map[string]net.Flags{"lo": net.FlagLoopback, "down": net.FlagRunning, "ppp0": net.FlagPointToPoint}[name]
		addresses = append(addresses, interfaceAddress{name: name, flags: (net.FlagUp | net.FlagRunning) ^ toggled, address: netip.MustParseAddr(address)})
	}
	return addresses
}

func TestURLIsTheAddressThatOtherMachinesCanOpen(t *testing.T) {
	for _, test := range []struct {
		bound, interfaces, expectedHost string
		expectedLoopbackPort            uint16
	}{
		{"[::]:8080", "lo=127.0.0.1 wlan0=fe80::1 wlan0=2001:db8::1 wlan0=192.168.1.20", "192.168.1.20", 8080},
		{"[::]:8080", "docker0=172.17.0.1 virbr0=192.168.122.1 vEthernet=192.168.80.1 Ethernet2=192.168.56.1 en0=10.0.0.7", "10.0.0.7", 8080},
		{"[::]:8080", "down=192.168.0.2 ppp0=10.8.0.2 tailscale0=100.64.0.1 eth0=203.0.113.5", "203.0.113.5", 8080},
		{"[::]:8080", "eth0=192.168.1.3 wlan0=192.168.1.2", "192.168.1.3", 8080},
		{"[::]:8080", "eth0=169.254.1.1 wg0=10.8.0.2", "10.8.0.2", 8080},
		{"[::]:8080", "eth0=2001:db8::1", "[2001:db8::1]", 8080},
		{"[::]:8080", "lo=127.0.0.1 lo=10.255.255.254", "localhost", 8080},
		{"0.0.0.0:8080", "eth0=192.168.1.3", "192.168.1.3", 8080},
		{"127.0.0.1:8080", "eth0=192.168.1.3", "127.0.0.1", 8080},
		{"10.0.0.7:8080", "eth0=192.168.1.3 eth1=10.0.0.7", "10.0.0.7", 0},
	} {
		listener := Listener{socket: fakeSocket{address: test.bound}, listAddresses: func() []interfaceAddress { return parseInterfaces(test.interfaces) }}
		if actual, expected := listener.URL(), "http://"+test.expectedHost+":8080"; actual != expected {
			t.Errorf("bound to %s with %s: URL is %s, expected %s", test.bound, test.interfaces, actual, expected)
		}
		if actual := listener.LoopbackPort(); actual != test.expectedLoopbackPort {
			t.Errorf("bound to %s: LoopbackPort is %d, expected %d", test.bound, actual, test.expectedLoopbackPort)
		}
	}
}
