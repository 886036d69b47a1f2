#pragma once

// The only part that knows SQLite's interface. Every failure is a StoreError.

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "store/error.h"

struct sqlite3;
struct sqlite3_stmt;

namespace puzzlesmith::store {

class Database {
 public:
  /// It reads and changes nothing yet, except that it may make an empty file.
  Database(const std::string& path, bool may_create);

  /// The file's first bytes as they are, with no journal applied. Fewer if it is shorter.
  [[nodiscard]] std::string head(std::size_t size) const;
  /// Until this is called, closing does not move the log into the file.
  void adopt();
  [[nodiscard]] bool is_read_only() const;
  void use_write_ahead_log();

  void execute(const std::string& statements);
  [[nodiscard]] std::uint64_t last_row() const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  friend class Statement;
  friend class Transaction;

  struct Close {
    void operator()(sqlite3* connection) const;
  };

  void require(int status) const;

  std::string path_;
  std::unique_ptr<sqlite3, Close> connection_;
};

class Statement {
 public:
  Statement(const Database& database, const std::string& sql);

  /// Starts it afresh, with these as its first parameters.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    (bind(values), ...);
    return *this;
  }

  /// Each sets the next parameter. A number of 2^63 or more is stored as a negative one.
  void bind(std::uint64_t value);
  void bind(bool value) { bind(std::uint64_t{value ? 1U : 0U}); }
  void bind(double value);
  void bind(const std::string& text);
  void bind(std::span<const unsigned char> bytes);

  /// Moves to the next row, if there is one.
  bool step();

  /// Each takes the row's next column.
  void read(std::uint64_t& value) { value = number(); }
  void read(bool& value) { value = number() != 0; }
  void read(double& value);
  void read(std::string& text);
  [[nodiscard]] std::uint64_t number();

 private:
  struct Finalize {
    void operator()(sqlite3_stmt* statement) const;
  };

  void reset();

  const Database& database_;
  std::unique_ptr<sqlite3_stmt, Finalize> statement_;
  int parameter_ = 0;
  int column_ = 0;
};

/// It is rolled back unless it is committed. One within another does nothing.
class Transaction {
 public:
  enum Kind { reading, writing };

  Transaction(Database& database, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  bool is_outermost_;
};

}  // namespace puzzlesmith::store
