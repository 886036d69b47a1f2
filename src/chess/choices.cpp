#include "chess/choices.h"

#include "core/choices.h"

namespace puzzlesmith::chess {
namespace {

/// "KQvKP", or "KQkp" as in FEN. Kings may be left out.
std::vector<Piece> material_in(std::string_view text) {
  const std::string small = lower_case(text);
  const std::size_t divide = small.find_first_of("v-/:+,");
  const std::size_t second_king = small.find('k', small.find('k') + 1);
  const bool has_one_case =
      text == small || std::ranges::none_of(text, [](char c) { return c >= 'a'; });
  const std::size_t black_from = divide == std::string::npos && has_one_case ? second_king : divide;
  std::vector<Piece> material;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_divide =
        at == divide || (at > 0 && at - 1 == divide && small.compare(divide, 3, "vs ") == 0);
    if (is_divide || text[at] == ' ') continue;
    const std::optional<Kind> kind = kind_lettered(text.substr(at, 1), Language::english, true);
    if (!kind) throw std::invalid_argument("expected the letters KQRBSP, such as KQRvKPP");
    const bool is_black =
        black_from == std::string::npos ? text[at] >= 'a' && text != small : at >= black_from;
    material.push_back({is_black ? Side::black : Side::white, *kind});
  }
  for (const Side side : {Side::white, Side::black}) {
    const Piece king{side, Kind::king};
    if (std::ranges::count(material, king) == 0) material.push_back(king);
  }
  // However they are spelt, the same men give the same problems.
  std::ranges::sort(material, {}, [](Piece piece) { return std::pair(piece.side, piece.kind); });
  return material;
}

void apply_choice(std::string_view option, std::string_view value, Choices& choices) {
  if (option == "--key") choices.intention.keys = keys_in(value);
  if (option == "--material") choices.material = material_in(value);
  if (option == "--engine") choices.engine = one_of<Engine>(value, {"auto", "dfs", "dfpn"});
  if (option == "--notation") {
    choices.options.notation = one_of<Notation>(value, {"problem", "game", "long", "uci"});
  }
  if (option == "--memory") {
    choices.memory = std::size_t{read_number<std::uint32_t>(value).value_or(0)} << 20;
    if (choices.memory == 0)
      throw std::invalid_argument("expected a whole number of megabytes, from 1");
  }
  if (option == "--expect") {
    choices.intention.solutions = read_number<std::uint64_t>(trim(value, "+"));
    choices.intention.or_more = value.ends_with('+');
    if (!choices.intention.solutions)
      throw std::invalid_argument("expected a number, such as 2 or 2+");
  }
  try {
    if (option == "--stipulation") choices.stipulation = parse_stipulation(value);
  } catch (const InputError& error) {
    throw std::invalid_argument(std::string(error.cause()));
  }
}

}  // namespace

Budget Choices::limited(Budget budget) const {
  budget.memory = std::min(memory, budget.memory.value_or(memory));
  return budget;
}

std::vector<std::string> keys_in(std::string_view text) {
  std::vector<std::string> keys;
  while (!text.empty()) {
    const std::string_view key = text.substr(0, text.find_first_of(",;\n"));
    text.remove_prefix(std::min(key.size() + 1, text.size()));
    if (!trim(key).empty()) keys.emplace_back(trim(key));
  }
  if (keys.empty()) throw std::invalid_argument("expected a move, such as Qh5");
  return keys;
}

Choices choices_of(const GenreChoices& given) {
  Choices choices{.material = material_in("KQRSvKRPP")};
  apply_each(given, [&](std::string_view option, std::string_view value) {
    apply_choice(option, value, choices);
  });
  return choices;
}

}  // namespace puzzlesmith::chess
