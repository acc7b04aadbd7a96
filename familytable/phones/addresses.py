"""Which of this computer's addresses a phone is likeliest to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, NamedTuple

# Windows calls most of these "Ethernet", so they are known by name or by maker.
_VIRTUAL_NAME = re.compile(
    r"^(br-|docker|veth|virbr|vboxnet|vmnet|vnic|lx[cd]br|podman|cni|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtualbox|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi|warp",
    re.IGNORECASE,
)
# VirtualBox, VMware, Hyper-V, Parallels, Docker, OpenVPN, Cisco, Fortinet and GlobalProtect.
_VIRTUAL_MAKERS = tuple(
    "0A:00:27 00:50:56:C0 00:15:5D 00:1C:42 02:42 00:FF 00:05:9A 00:09:0F 02:50:41".split()
)
_HOMES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# A computer gives itself one of these on a network with only IPv6, such as some hotspots.
_OWN_USE = IPv4Network("127.0.0.0/8"), IPv4Network("192.0.0.0/29")
_KINDS = ("wifi", "ethernet", "other")


class Address(NamedTuple):
    ip: str
    name: str  # Of its interface.
    kind: Literal["wifi", "ethernet", "other"]
    hardware: str = ""

    @property
    def virtual(self) -> bool:
        maker = self.hardware.upper().startswith(_VIRTUAL_MAKERS)
        return self.kind == "other" or maker or bool(_VIRTUAL_NAME.search(self.name))


def ranked(addresses: Iterable[Address]) -> list[Address]:
    def doubt(address: Address) -> tuple[bool, bool, int, bool]:
        ip = IPv4Address(address.ip)
        away = not any(ip in home for home in _HOMES)
        return ip.is_link_local, address.virtual, _KINDS.index(address.kind), away

    def reachable(address: Address) -> bool:
        return not any(IPv4Address(address.ip) in network for network in _OWN_USE)

    return sorted(filter(reachable, addresses), key=doubt)
