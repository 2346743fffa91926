package server

import (
	"net/http"
	"net/netip"
	"testing"
	"time"
)

func TestClientAddressGroupsIPv6ByPrefix(t *testing.T) {
	getKey := func(remote string) clientAddress { return getClientAddress(&http.Request{RemoteAddr: remote}) }
	if getKey("[2001:db8::1]:1") != getKey("[2001:db8::2]:2") || getKey("[::ffff:192.0.2.1]:1") != getKey("192.0.2.1") || getKey("192.0.2.1:1") == getKey("192.0.2.2:1") {
		t.Error("expected one key for an IPv6 /64 or an IPv4 address, and different keys for two IPv4 addresses")
	}
}

func TestALimiterHasBoundedMemory(t *testing.T) {
	limiter := addressLimiter{Rate: Rate{time.Hour, 1}}
	busyAddress := netip.MustParsePrefix("192.0.2.1/32")
	limiter.allow(busyAddress)
	for i := range 2 * maxAddresses {
		limiter.allow(netip.PrefixFrom(netip.AddrFrom4([4]byte{10, byte(i >> 16), byte(i >> 8), byte(i)}), 32))
		if i%1000 == 0 && limiter.allow(busyAddress) {
			t.Fatal("the bucket of a busy address was evicted")
		}
	}
	if bucketCount := len(limiter.current) + len(limiter.previous); bucketCount > maxAddresses {
		t.Errorf("the limiter holds %d addresses, expected at most %d", bucketCount, maxAddresses)
	}
}
