#include "puzzlesmith/crossword/word_list.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "crossword/words/list_reader.h"

namespace puzzlesmith::crossword {

WordList::WordList(std::span<const std::string_view> texts, int minimum) {
  ListReader reader;
  for (const std::string_view text : texts) {
    reader.add(text);
  }
  *this = reader.finish(minimum).into_list();
}

WordList::WordList(std::string_view text, int minimum) : WordList(std::span(&text, 1), minimum) {}

WordList WordList::standard(int minimum) {
  for (const char* const path : {"/usr/share/dict/american-english", "/usr/share/dict/words"}) {
    const std::ifstream file(path);
    std::ostringstream text;
    if (file && text << file.rdbuf()) return WordList(text.view(), minimum);
  }
  throw std::runtime_error(
      "the default word list is missing; install Debian's wamerican, or give --words FILE");
}

std::size_t WordList::size() const {
  return lexicon_->size();
}

std::optional<int> WordList::score_of(std::string_view word) const {
  return lexicon_->score_of(lexicon_->spell(word));
}

}  // namespace puzzlesmith::crossword
