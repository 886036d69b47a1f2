#include "studio/access/clients.h"

#include <netdb.h>

#include <algorithm>
#include <stdexcept>

#include "core/text/characters.h"
#include "core/text/parts.h"

namespace puzzlesmith::studio {

NameService NameService::of_system() {
  const auto forward = [](const std::string& name) {
    std::vector<Address> addresses;
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (::getaddrinfo(name.c_str(), nullptr, &hints, &found) != 0) return addresses;
    for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
      addresses.push_back(Address::of(*each->ai_addr));
    }
    ::freeaddrinfo(found);
    return addresses;
  };
  const auto reverse = [](const Address& address) {
    sockaddr_storage socket{};
    const unsigned size = address.write(socket, 0);
    std::array<char, NI_MAXHOST> name{};
    const int status = ::getnameinfo(reinterpret_cast<sockaddr*>(&socket), size, name.data(),
                                     name.size(), nullptr, 0, NI_NAMEREQD);
    return std::string(status == 0 ? name.data() : "");
  };
  return {forward, reverse};
}

bool is_host_name(std::string_view text) {
  const std::string_view last = text.substr(text.rfind('.') + 1);
  return !last.empty() && is_letter(last[0]) && std::ranges::all_of(text, [](char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '-' || letter == '.';
  });
}

ClientList::ClientList(std::string_view text, NameService names) : names_(std::move(names)) {
  const std::string lower = lower_case(text);
  for (const std::string_view entry : parts_of(lower, ", \t")) {
    if (entry == "all") {
      ranges_.push_back({.fixed_bits = 0});
    } else if (entry == "localhost") {
      ranges_.push_back(AddressRange::parse("127.0.0.0/8").value_or(AddressRange{}));
      ranges_.push_back(AddressRange::parse("::1").value_or(AddressRange{}));
    } else if (const std::optional<AddressRange> range = AddressRange::parse(entry)) {
      ranges_.push_back(*range);
    } else if (entry.starts_with("*.") && is_host_name(entry.substr(2))) {
      domains_.emplace_back(entry.substr(1));
    } else if (is_host_name(entry)) {
      hosts_.emplace_back(entry);
    } else {
      throw std::invalid_argument(quote(entry) +
                                  " is not an address, a range such as 192.168.1.0/24, a host "
                                  "name, *.domain, localhost or all");
    }
  }
}

bool ClientList::has_name_of(const Address& client) const {
  const auto leads_to_client = [&](const std::string& name) {
    return std::ranges::count(names_.addresses_of(name), client) > 0;
  };
  if (std::ranges::any_of(hosts_, leads_to_client)) return true;
  if (domains_.empty()) return false;
  const std::string claimed = lower_case(names_.name_of(client));
  const auto holds_claim = [&](const std::string& domain) { return claimed.ends_with(domain); };
  return std::ranges::any_of(domains_, holds_claim) && leads_to_client(claimed);
}

bool ClientList::contains(const Address& client) {
  const auto holds_client = [&](const AddressRange& range) { return range.contains(client); };
  if (std::ranges::any_of(ranges_, holds_client)) return true;
  if (hosts_.empty() && domains_.empty()) return false;

  constexpr std::size_t most_remembered = 4096;
  std::unique_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now >= forget_at_ || looked_up_.size() >= most_remembered) {
    looked_up_.clear();
    forget_at_ = now + std::chrono::minutes(1);
  }
  if (const auto known = looked_up_.find(client); known != looked_up_.end()) return known->second;
  lock.unlock();
  const bool is_named = has_name_of(client);
  lock.lock();
  return looked_up_[client] = is_named;
}

bool ClientList::has_everyone() const {
  return std::ranges::any_of(ranges_, [](const AddressRange& range) {
    return range.fixed_bits == 0 || (range.first.is_v4() && range.fixed_bits == 96);
  });
}

bool ClientList::has_only_this_machine() const {
  return hosts_.empty() && domains_.empty() &&
         std::ranges::all_of(ranges_, [](const AddressRange& range) {
           return range.first.is_loopback() && range.fixed_bits >= 104;
         });
}

}  // namespace puzzlesmith::studio
