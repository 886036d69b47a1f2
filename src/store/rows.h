#pragma once

// Between the plain values and SQL.

#include <string>

#include "store/database.h"
#include "store/fields.h"

namespace puzzlesmith::store {

/// Such as "purse, work", with `after` following each name.
template <class Value>
std::string columns_of(std::string_view after = "") {
  std::string list;
  const Value value{};
  for_each_field(value, [&](std::string_view name, const auto& /*field*/) {
    list.append(list.empty() ? "" : ", ").append(name).append(after);
  });
  return list;
}

/// A statement that takes the leading columns, and then the value's fields.
template <class Value>
std::string insertion(std::string_view table, std::string_view leading) {
  const std::string columns = std::string(leading) + ", " + columns_of<Value>();
  std::string sql = "INSERT INTO " + std::string(table) + " (" + columns + ") VALUES (?";
  for (const char letter : columns) {
    if (letter == ',') sql += ", ?";
  }
  return sql + ")";
}

template <class Value>
Statement& bind_fields(Statement& statement, const Value& value) {
  for_each_field(value,
                 [&](std::string_view /*name*/, const auto& field) { statement.bind(field); });
  return statement;
}

template <class Value>
Value read_fields(Statement& statement) {
  Value value;
  for_each_field(value, [&](std::string_view /*name*/, auto& field) { statement.read(field); });
  return value;
}

}  // namespace puzzlesmith::store
