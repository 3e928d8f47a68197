#include "server/directory/registry.hpp"

#include <nlohmann/json.hpp>

#include "server/admission/secrets.hpp"

namespace isosweep::directory {
namespace {

using nlohmann::json;

constexpr const char* restore_script = R"lua(
local copy = cjson.decode(ARGV[1])
redis.call('SETNX', 'isosweep:epoch', ARGV[2])
local epoch = redis.call('GET', 'isosweep:epoch')
if epoch == copy.epoch then return epoch end
for id, server in pairs(copy.servers) do redis.call('HSETNX', 'isosweep:servers', id, cjson.encode(server)) end
for room, id in pairs(copy.holders) do redis.call('HSETNX', 'isosweep:rooms', room, id) end
return epoch
)lua";

// A host retires a server by deleting it from isosweep:servers, which frees its names.
constexpr const char* announce_script = R"lua(
if redis.call('GET', 'isosweep:epoch') ~= ARGV[1] then return nil end
local me = cjson.decode(ARGV[2])
redis.call('HSET', 'isosweep:servers', me.id, cjson.encode(me.server))
redis.call('SET', 'isosweep:listing:' .. me.id, me.listing, 'EX', 5)
local servers, listings, holders = {}, {}, {}
local fields = redis.call('HGETALL', 'isosweep:servers')
for i = 1, #fields, 2 do
  servers[fields[i]] = cjson.decode(fields[i + 1])
  listings[fields[i]] = redis.call('GET', 'isosweep:listing:' .. fields[i]) or nil
end
for _, room in ipairs(me.releases) do
  if redis.call('HGET', 'isosweep:rooms', room) == me.id then redis.call('HDEL', 'isosweep:rooms', room) end
end
for _, room in ipairs(me.claims) do redis.call('HSETNX', 'isosweep:rooms', room, me.id) end
fields = redis.call('HGETALL', 'isosweep:rooms')
for i = 1, #fields, 2 do
  if servers[fields[i + 1]] then holders[fields[i]] = fields[i + 1] else redis.call('HDEL', 'isosweep:rooms', fields[i]) end
end
return cjson.encode({epoch = ARGV[1], servers = servers, holders = holders, listings = listings})
)lua";

constexpr const char* holder_script = R"lua(
if redis.call('GET', 'isosweep:epoch') ~= ARGV[1] then return nil end
if ARGV[3] ~= '' then redis.call('HSETNX', 'isosweep:rooms', ARGV[2], ARGV[3]) end
return '=' .. (redis.call('HGET', 'isosweep:rooms', ARGV[2]) or '')
)lua";

}  // namespace

std::string Registry::restore(const RoomMap& copy) {
  return redis_.run({"EVAL", restore_script, "0", json(copy).dump(), server::make_token()});
}

std::optional<SharedState> Registry::announce(const std::string& epoch, const Announcement& announcement) {
  const json said{{"id", announcement.id},
                  {"server", announcement.server},
                  {"listing", announcement.listing},
                  {"claims", announcement.claims},
                  {"releases", announcement.releases}};
  const std::string answer = redis_.run({"EVAL", announce_script, "0", epoch, said.dump()});
  if (answer.empty()) return std::nullopt;
  try {
    const json state = json::parse(answer);
    return SharedState{state.get<RoomMap>(), state.at("listings").get<std::map<ServerId, std::string>>()};
  } catch (const json::exception& error) {
    throw std::runtime_error(std::string("its isosweep keys hold something else: ") + error.what());
  }
}

std::optional<ServerId> Registry::holder(const std::string& epoch, const std::string& room, const ServerId& claimant) {
  const std::string answer = redis_.run({"EVAL", holder_script, "0", epoch, room, claimant});
  return answer.empty() ? std::nullopt : std::optional(answer.substr(1));
}

}  // namespace isosweep::directory
