"""This computer's own addresses, as Qt lists them."""

from typing import Literal

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from familytable.phones.addresses import Address

_Type = QNetworkInterface.InterfaceType
_Flag = QNetworkInterface.InterfaceFlag
_KINDS: dict[_Type, Literal["wifi", "ethernet"]] = {_Type.Wifi: "wifi", _Type.Ethernet: "ethernet"}


def addresses() -> list[Address]:
    return [
        Address(
            entry.ip().toString(),
            interface.humanReadableName(),
            _KINDS.get(interface.type(), "other"),
            interface.hardwareAddress(),
        )
        for interface in QNetworkInterface.allInterfaces()
        if _Flag.IsUp | _Flag.IsRunning in interface.flags()
        for entry in interface.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]
