#include "client/desktop/system/wishes.hpp"

#include <dbus/dbus.h>

#include <cstdlib>
#include <memory>
#include <optional>

namespace isosweep::desktop {
namespace {

using BusMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

void close_bus(DBusConnection* bus) {
  dbus_connection_close(bus);
  dbus_connection_unref(bus);
}

// A number or a truth value from the desktop's settings portal, which GNOME, KDE and others have.
std::optional<dbus_uint32_t> portal_setting(DBusConnection* bus, const char* group, const char* key) {
  constexpr int patience_ms = 250;
  const BusMessage call(
      dbus_message_new_method_call("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                   "org.freedesktop.portal.Settings", "Read"),
      dbus_message_unref);
  if (!call ||
      dbus_message_append_args(call.get(), DBUS_TYPE_STRING, &group, DBUS_TYPE_STRING, &key, DBUS_TYPE_INVALID) == 0)
    return std::nullopt;
  const BusMessage reply(dbus_connection_send_with_reply_and_block(bus, call.get(), patience_ms, nullptr),
                         dbus_message_unref);
  DBusMessageIter value{};
  if (!reply || dbus_message_iter_init(reply.get(), &value) == 0) return std::nullopt;
  while (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_VARIANT) {
    DBusMessageIter outer = value;
    dbus_message_iter_recurse(&outer, &value);
  }
  const int type = dbus_message_iter_get_arg_type(&value);
  if (type != DBUS_TYPE_UINT32 && type != DBUS_TYPE_BOOLEAN) return std::nullopt;
  dbus_uint32_t number = 0;
  dbus_message_iter_get_basic(&value, &number);
  return number;
}

}  // namespace

ui::Wishes system_wishes() {
  // Without an address, the library would start a bus of its own.
  const char* address = std::getenv("DBUS_SESSION_BUS_ADDRESS");
  if (address == nullptr || *address == '\0') return {};
  const std::unique_ptr<DBusConnection, decltype(&close_bus)> bus(dbus_connection_open_private(address, nullptr),
                                                                  close_bus);
  if (!bus || dbus_bus_register(bus.get(), nullptr) == 0) return {};
  const auto appearance = [&](const char* key) { return portal_setting(bus.get(), "org.freedesktop.appearance", key); };
  const auto scheme = appearance("color-scheme");
  if (!scheme) return {};
  // GNOME's light style is "no preference", which browsers take for light too.
  constexpr dbus_uint32_t prefers_dark = 1;
  return {.light = scheme != prefers_dark,
          .contrast = appearance("contrast") == 1U,
          .reduced_motion = appearance("reduced-motion") == 1U ||
                            portal_setting(bus.get(), "org.gnome.desktop.interface", "enable-animations") == 0U};
}

}  // namespace isosweep::desktop
