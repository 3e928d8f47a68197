#include "server/postgres/posix/pipeline.hpp"

#include <libpq-fe.h>
#include <netdb.h>
#include <poll.h>

#include <array>
#include <cerrno>
#include <utility>

#include "core/journal/errors.hpp"

namespace isosweep::postgres {
namespace {

constexpr int binary_format = 1;

std::string first_line(const char* message) {
  const std::string text = message != nullptr ? message : "";
  return text.substr(0, text.find('\n'));
}

Oid oid_of(Parameter::Type type) {
  constexpr Oid bytea_oid = 17;
  constexpr Oid text_oid = 25;
  return type == Parameter::Type::text ? text_oid : type == Parameter::Type::bytes ? bytea_oid : InvalidOid;
}

}  // namespace

std::optional<std::string> connection_problem(const std::string& connection) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(connection.c_str(), nullptr), PQconninfoFree);
  if (!options) return "must look like postgresql://USER:PASSWORD@HOST/DATABASE";
  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    const std::string_view keyword = option->keyword;
    const bool is_shown = keyword == "host" || keyword == "port" || keyword == "dbname";
    // A host may begin with one, as the name of an abstract socket.
    if (is_shown && option->val != nullptr &&
        std::string_view(option->val).find('@', keyword == "host" ? 1 : 0) != std::string::npos)
      return "has an @ or a / in its password; write them as %40 and %2F";
  }
  return std::nullopt;
}

Pipeline::Pipeline(const std::string& connection, std::chrono::milliseconds patience)
    : handle_(nullptr, PQfinish), patience_(patience) {
  // Later entries win over earlier ones.
  const std::array keywords{"connect_timeout", "application_name", "dbname", "client_encoding",
                            static_cast<const char*>(nullptr)};
  const std::array values{"2", "isosweep", connection.c_str(), "UTF8", static_cast<const char*>(nullptr)};
  handle_.reset(PQconnectdbParams(keywords.data(), values.data(), 1));
  if (PQstatus(handle_.get()) != CONNECTION_OK || PQsetnonblocking(handle_.get(), 1) != 0 ||
      PQenterPipelineMode(handle_.get()) != 1) {
    lose(first_line(PQerrorMessage(handle_.get())));
  }
  PQsetNoticeProcessor(handle_.get(), [](void* /*context*/, const char* /*message*/) {}, nullptr);
}

// A server that stops sends its reason and then closes, which takes two reads to see.
bool Pipeline::is_open() { return handle_ && PQconsumeInput(handle_.get()) == 1 && PQconsumeInput(handle_.get()) == 1; }

bool Pipeline::in_transaction() const { return handle_ && PQtransactionStatus(handle_.get()) != PQTRANS_IDLE; }

std::optional<std::string> Pipeline::own_host() const {
  sockaddr_storage storage{};
  socklen_t length = sizeof storage;
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  std::array<char, NI_MAXHOST> host{};
  if (getsockname(PQsocket(handle_.get()), address, &length) != 0 || storage.ss_family == AF_UNIX ||
      getnameinfo(address, length, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST) != 0) {
    return std::nullopt;
  }
  return host.data();
}

void Pipeline::prepare(const std::string& name, const std::string& sql, std::span<const Parameter> parameters,
                       std::function<void()> on_success) {
  std::vector<Oid> types;
  for (const Parameter& parameter : parameters) types.push_back(oid_of(parameter.type));
  note_sent(PQsendPrepare(handle_.get(), name.c_str(), sql.c_str(), static_cast<int>(types.size()), types.data()),
            std::move(on_success));
}

void Pipeline::execute(const std::string& name, std::span<const Parameter> parameters) {
  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
  for (const Parameter& parameter : parameters) {
    values.push_back(parameter.type == Parameter::Type::null ? nullptr : parameter.value.c_str());
    lengths.push_back(static_cast<int>(parameter.value.size()));
    formats.push_back(parameter.type == Parameter::Type::integer ? 0 : binary_format);
  }
  note_sent(PQsendQueryPrepared(handle_.get(), name.c_str(), static_cast<int>(values.size()), values.data(),
                                lengths.data(), formats.data(), binary_format));
}

void Pipeline::execute_once(const std::string& sql) {
  note_sent(PQsendQueryParams(handle_.get(), sql.c_str(), 0, nullptr, nullptr, nullptr, nullptr, binary_format));
}

void Pipeline::note_sent(int status, std::function<void()> on_success) {
  if (status != 1) lose(handle_ ? first_line(PQerrorMessage(handle_.get())) : "the connection is lost");
  awaited_.push_back(std::move(on_success));
}

Result Pipeline::finish() {
  Result last(nullptr, PQclear);
  if (awaited_.empty()) return last;
  ++round_trips_;
  if (PQpipelineSync(handle_.get()) != 1) lose(first_line(PQerrorMessage(handle_.get())));
  std::optional<std::string> failure;
  for (const auto& on_success : std::exchange(awaited_, {})) {
    last = next_result();
    const ExecStatusType status = PQresultStatus(last.get());
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) {
      if (on_success) on_success();
    } else if (!failure) {
      // Only the primary message, because the detail quotes rows.
      const char* message = PQresultErrorField(last.get(), PG_DIAG_MESSAGE_PRIMARY);
      failure = first_line(message != nullptr ? message : PQerrorMessage(handle_.get()));
    }
    if (next_result()) lose(failure.value_or("the connection is lost"));
  }
  if (PQresultStatus(next_result().get()) != PGRES_PIPELINE_SYNC) lose(failure.value_or("the connection is lost"));
  if (failure) throw core::StoreError(*failure);
  return last;
}

Result Pipeline::next_result() {
  for (;;) {
    const int unsent = PQflush(handle_.get());
    if (unsent < 0) lose(first_line(PQerrorMessage(handle_.get())));
    if (PQisBusy(handle_.get()) == 0) return {PQgetResult(handle_.get()), PQclear};
    await_socket(unsent > 0);
    if (PQconsumeInput(handle_.get()) != 1) lose(first_line(PQerrorMessage(handle_.get())));
  }
}

void Pipeline::await_socket(bool to_write) {
  pollfd socket{PQsocket(handle_.get()), static_cast<short>(to_write ? POLLIN | POLLOUT : POLLIN), 0};
  const int ready = poll(&socket, 1, static_cast<int>(patience_.count()));
  if (ready == 0 || (ready < 0 && errno != EINTR)) lose("PostgreSQL does not answer");
}

void Pipeline::lose(const std::string& cause) {
  handle_.reset();
  awaited_.clear();
  throw core::StoreError(cause);
}

}  // namespace isosweep::postgres
