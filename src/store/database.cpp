#include "store/database.h"

#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include "core/text/characters.h"

namespace puzzlesmith::store {
namespace {

constexpr int patience_in_milliseconds = 20'000;

/// Even to read, SQLite makes files beside a store. Where it may not, or they would be read-only
/// for good, a store with no log is taken as it lies.
bool is_frozen(const std::filesystem::path& path) {
  std::error_code missing;
  const std::filesystem::path file = std::filesystem::canonical(path, missing);
  if (missing || std::filesystem::exists(file.string() + "-wal", missing)) return false;
  return ::access(file.c_str(), W_OK) != 0 || ::access(file.parent_path().c_str(), W_OK) != 0;
}

/// In this form, a name such as ":memory:" has no other meaning.
std::string uri_of(const std::filesystem::path& path) {
  std::string uri = "file://";
  for (const char letter : std::filesystem::absolute(path).string()) {
    const std::size_t reserved = std::string_view("%?#").find(letter);
    uri += reserved == std::string::npos ? std::string(1, letter)
                                         : std::array{"%25", "%3F", "%23"}[reserved];
  }
  return uri;
}

}  // namespace

void Database::Close::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}

Database::Database(const std::string& path, bool may_create) : path_(path) {
  const bool frozen = is_frozen(path);
  const int access =
      frozen ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2((uri_of(path) + (frozen ? "?immutable=1" : "")).c_str(),
                                     &connection, access | SQLITE_OPEN_URI, nullptr);
  connection_.reset(connection);
  require(status);
  sqlite3_busy_timeout(connection, patience_in_milliseconds);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  // A store may come from anywhere, and ours has no triggers or views.
  sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
}

std::string Database::head(std::size_t size) const {
  // Opening and closing the file ourselves would drop the locks of this process's connections.
  sqlite3_file* file = nullptr;
  require(sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
  // SQLite would say that a file of one byte is empty.
  std::error_code error;
  const std::uint64_t length = std::filesystem::file_size(path_, error);
  if (error) fail("this is not an ordinary file");
  std::string bytes(std::min<std::uint64_t>(length, size), '\0');
  if (!bytes.empty() &&
      file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0) != SQLITE_OK) {
    fail("it cannot be read");
  }
  return bytes;
}

void Database::adopt() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

bool Database::is_read_only() const {
  return sqlite3_db_readonly(connection_.get(), "main") == 1;
}

void Database::use_write_ahead_log() {
  if (is_read_only()) return;
  // This change does not wait for other processes by itself.
  constexpr int pause = 10;
  int status = SQLITE_BUSY;
  for (int waited = 0; status == SQLITE_BUSY && waited < patience_in_milliseconds;
       waited += pause) {
    if (waited > 0) sqlite3_sleep(pause);
    status =
        sqlite3_exec(connection_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
  }
  require(status);
}

void Database::execute(const std::string& statements) {
  require(sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr));
}

std::uint64_t Database::last_row() const {
  return sqlite3_last_insert_rowid(connection_.get());
}

void Database::fail(std::string_view cause) const {
  throw StoreError(printable(path_) + ": " + std::string(cause));
}

void Database::require(int status) const {
  if (status == SQLITE_OK) return;
  std::string cause = printable(sqlite3_errmsg(connection_.get()));
  const int system = sqlite3_system_errno(connection_.get());
  if (system != 0 && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN)) {
    cause += " (" + std::generic_category().message(system) + ")";
  }
  fail(cause);
}

void Statement::Finalize::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

Statement::Statement(const Database& database, const std::string& sql) : database_(database) {
  sqlite3_stmt* statement = nullptr;
  database.require(
      sqlite3_prepare_v2(database.connection_.get(), sql.c_str(), -1, &statement, nullptr));
  statement_.reset(statement);
}

void Statement::reset() {
  sqlite3_reset(statement_.get());
  parameter_ = 0;
}

void Statement::bind(std::uint64_t value) {
  database_.require(
      sqlite3_bind_int64(statement_.get(), ++parameter_, static_cast<sqlite3_int64>(value)));
}

void Statement::bind(double value) {
  database_.require(sqlite3_bind_double(statement_.get(), ++parameter_, value));
}

void Statement::bind(const std::string& text) {
  database_.require(sqlite3_bind_text64(statement_.get(), ++parameter_, text.data(), text.size(),
                                        SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(std::span<const unsigned char> bytes) {
  database_.require(sqlite3_bind_blob64(statement_.get(), ++parameter_, bytes.data(), bytes.size(),
                                        SQLITE_TRANSIENT));
}

bool Statement::step() {
  const int status = sqlite3_step(statement_.get());
  column_ = 0;
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_.require(status);
  return status == SQLITE_ROW;
}

std::uint64_t Statement::number() {
  return sqlite3_column_int64(statement_.get(), column_++);
}

void Statement::read(double& value) {
  value = sqlite3_column_double(statement_.get(), column_++);
}

void Statement::read(std::string& text) {
  const auto* const bytes =
      static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
  const int size = sqlite3_column_bytes(statement_.get(), column_++);
  text = bytes == nullptr ? std::string() : std::string(bytes, size);
}

Transaction::Transaction(Database& database, Kind kind)
    : database_(database), is_outermost_(sqlite3_get_autocommit(database.connection_.get()) != 0) {
  if (is_outermost_) database.execute(kind == writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  // After some failures, such as a full disk, SQLite has rolled it back already.
  if (is_outermost_ && sqlite3_get_autocommit(database_.connection_.get()) == 0) {
    sqlite3_exec(database_.connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  }
}

void Transaction::commit() {
  if (is_outermost_) database_.execute("COMMIT");
}

}  // namespace puzzlesmith::store
