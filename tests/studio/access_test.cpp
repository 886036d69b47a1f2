#include <gmock/gmock.h>

#include <set>

#include "studio/access/secrets.h"
#include "studio/site.h"
#include "studio/support/served.h"

namespace puzzlesmith::testing {
namespace {

using studio::Address;
using studio::Role;
using ::testing::HasSubstr;
using ::testing::Not;

class StudioAccess : public Served {
 protected:
  /// 127.0.0.2 may read, and log in.
  void start_with_password(const std::string& more = "") {
    ASSERT_EQ(run("echo 'open sesame' | puzzlesmith serve --hash-password >studio.conf").status, 0);
    start("admin=127.0.0.1 allow=127.0.0.2 " + more);
  }

  [[nodiscard]] Reply log_in(const std::string& password) const {
    return client("127.0.0.2").post("/login", {{"user", "admin"}, {"password", password}});
  }

  /// Every route, with a 1 in each place. The one that stops the studio comes last.
  [[nodiscard]] std::vector<studio::Route> route_table() const {
    const studio::Site site({.store_path = split(run("pwd").out).at(0) + "/table.db"});
    std::vector<studio::Route> routes;
    for (const studio::Route& route : site.routes().all()) {
      std::string path = route.pattern;
      for (std::size_t open = 0; (open = path.find('{')) != std::string::npos;) {
        path.replace(open, path.find('}') - open + 1, "1");
      }
      routes.push_back({route.method, path, route.role});
    }
    std::stable_partition(routes.begin(), routes.end(),
                          [](const auto& each) { return each.pattern != "/stop"; });
    return routes;
  }
};

Address address_of(std::string_view text) {
  return Address::parse(text).value_or(Address{});
}

TEST_F(StudioAccess, AReaderIsNotOfferedWhatItMayNotOpen) {
  start("admin=127.0.0.1 allow=127.0.0.2");
  EXPECT_THAT(client("127.0.0.1").request("GET", "/").body, HasSubstr("/sokoban/new"));
  EXPECT_THAT(client("127.0.0.2").request("GET", "/").body, Not(HasSubstr("/sokoban/new")));
}

TEST_F(StudioAccess, EveryRouteHoldsEveryRoleToItsPlace) {
  start("admin=127.0.0.1,127.0.0.4 allow=127.0.0.2,127.0.0.4 deny=127.0.0.4/31");
  const std::vector<studio::Route> routes = route_table();
  ASSERT_GT(routes.size(), 40);
  for (const studio::Route& route : routes) {
    SCOPED_TRACE(route.method + " " + route.pattern);
    const auto status = [&](const Client& sender) {
      return sender.request(route.method, route.pattern).status;
    };
    EXPECT_EQ(status(client("127.0.0.3")), 403) << "in no list";
    EXPECT_EQ(status(client("127.0.0.4")), 403) << "in every list";
    EXPECT_EQ(status(client().with("Host", "rebound.test")), 421);
    if (route.method == "POST") {
      for (const char* const origin : {"http://other.test", "http://localhost:1", "null", ""}) {
        EXPECT_EQ(status(client().with("Origin", origin)), 403) << origin;
      }
    }
    const auto let_in = ::testing::AnyOf(200, 202, 303, 400, 404, 409);
    if (route.role == Role::control) {
      EXPECT_EQ(status(client("127.0.0.2")), 403);
    } else {
      EXPECT_THAT(status(client("127.0.0.2")), let_in);
    }
    EXPECT_THAT(status(client()), let_in);
  }
  EXPECT_EQ(stop(0), 0);
}

TEST_F(StudioAccess, ReadersMayPostOnlyWhatKeepsNothing) {
  std::set<std::string> open;
  for (const studio::Route& route : route_table()) {
    if (route.method == "POST" && route.role != Role::control) open.insert(route.pattern);
  }
  EXPECT_THAT(open,
              ::testing::ElementsAre("/api/v1/1", "/desk/variant/survey", "/login", "/logout"));
}

TEST_F(StudioAccess, AHostThatIsNotOursIsRefused) {
  start("hosts=studio.test");
  EXPECT_THAT(get("/").headers["content-security-policy"], HasSubstr("default-src 'none'"));
  for (const char* const host : {"Studio.Test:80", "[::1]:2015", "127.0.0.1"}) {
    EXPECT_EQ(client().with("Host", host).get("/").status, 200) << host;
  }
  for (const char* const host : {"other.test", "localhost.other.test", "localhost:\"<", ""}) {
    EXPECT_EQ(client().with("Host", host).get("/").status, 421) << host;
  }
}

TEST_F(StudioAccess, ATokenStandsInForAMissingOriginButNotForAWrongOne) {
  start("admin=127.0.0.1 allow=127.0.0.2");
  const auto token_of = [](const Client& whose) {
    return text_between(whose.get("/sokoban/templates").body, R"(name="token" value=")", "\"");
  };
  const auto add = [&](const std::string& origin, const std::string& token) {
    return client()
        .with("Origin", origin)
        .post("/sokoban/templates", {{"name", "A"}, {"token", token}});
  };
  EXPECT_EQ(add("", token_of(client())).status, 303);
  EXPECT_EQ(add("", std::string(32, '0')).status, 403);
  EXPECT_EQ(add("http://other.test", token_of(client())).status, 403);
  EXPECT_THAT(client("127.0.0.2").get("/sokoban/templates").body,
              Not(HasSubstr(token_of(client()))));
}

TEST_F(StudioAccess, ALoginGivesControlUntilItEndsAndIsNeverLogged) {
  start_with_password("log=all");
  EXPECT_THAT(read("studio.conf"), ::testing::StartsWith("password_hash=$argon2id$"));
  EXPECT_EQ(log_in("sesame").status, 400);
  const std::string cookie = log_in("open sesame").headers["set-cookie"];
  EXPECT_THAT(cookie, HasSubstr("HttpOnly"));
  const Client member = client("127.0.0.2").with("Cookie", "a=b; " + split(cookie, ';').at(0));
  EXPECT_EQ(member.get("/sokoban/new?password=sesame").status, 200);
  EXPECT_EQ(client("127.0.0.2").get("/sokoban/new").status, 403);
  EXPECT_EQ((Client{member.port, "127.0.0.3", member.headers}).get("/").status, 403);
  EXPECT_EQ(member.post("/logout").status, 303);
  EXPECT_EQ(member.get("/sokoban/new").status, 403);

  const std::string logs = read("out.log") + read("err.log");
  EXPECT_THAT(logs, HasSubstr("127.0.0.2 200 GET /sokoban/new\n"));
  EXPECT_THAT(logs, Not(HasSubstr("sesame")));
  EXPECT_THAT(logs, Not(HasSubstr(text_between(cookie, "=", ";"))));
}

TEST_F(StudioAccess, ThereIsNoDefaultPasswordAndOpeningToAllWarns) {
  start("admin=127.0.0.1 allow=all");
  EXPECT_EQ(log_in("").status, 400);
  EXPECT_EQ(log_in("admin").status, 400);
  EXPECT_THAT(read("err.log"), HasSubstr("warning: 'allow' lets everyone read"));
}

TEST_F(StudioAccess, BasicAuthenticationWorksOnlyWhenItIsAskedFor) {
  const auto as = [&](const std::string& pair) {
    const std::string encoded = split(run("printf '" + pair + "' | base64").out).at(0);
    return client("127.0.0.2").with("Authorization", "Basic " + encoded).get("/sokoban/new").status;
  };
  start_with_password();
  EXPECT_EQ(as("admin:open sesame"), 403);
  stop();
  start_with_password("basic_authentication=yes");
  EXPECT_THAT(client("127.0.0.2").get("/sokoban/new").headers["www-authenticate"],
              HasSubstr("Basic"));
  EXPECT_EQ(as("admin:open sesame"), 200);
  EXPECT_EQ(as("other:open sesame"), 401);
}

TEST(StudioLogins, ExpireAndMakeAGuesserWaitLongerEachTime) {
  using std::chrono::seconds;
  studio::Logins::Time now{};
  studio::Logins logins("ann", studio::hash_of_password("right"), seconds(60), [&] { return now; });
  const Address guesser = address_of("192.0.2.1");
  for (int guess = 0; guess < 3; ++guess) {
    EXPECT_FALSE(logins.check(guesser, "ann", "wrong"));
  }
  EXPECT_THROW(static_cast<void>(logins.check(guesser, "ann", "right")), studio::HttpError);
  now += seconds(2);
  EXPECT_FALSE(logins.check(guesser, "ann", "wrong"));
  now += seconds(3);
  EXPECT_THROW(static_cast<void>(logins.check(guesser, "ann", "right")), studio::HttpError);
  EXPECT_TRUE(logins.check(address_of("192.0.2.2"), "ann", "right"));

  logins.open("secret");
  now += seconds(59);
  EXPECT_TRUE(logins.is_open("secret"));
  now += seconds(1);
  EXPECT_FALSE(logins.is_open("secret"));
}

TEST(StudioClients, TakeRangesAndTrustANameOnlyIfItLeadsBack) {
  const studio::NameService names{
      [](const std::string& name) {
        return std::vector{address_of(name == "desk.home.test" ? "192.0.2.1" : "192.0.2.9")};
      },
      [](const Address& /*any*/) { return "desk.home.test"; }};
  studio::ClientList list("*.Home.Test, printer.test 198.51.100.64/26 2001:db8::/32", names);
  for (const char* const in : {"192.0.2.1", "192.0.2.9", "198.51.100.127", "2001:db8:1::1"}) {
    EXPECT_TRUE(list.contains(address_of(in))) << in;
  }
  for (const char* const out : {"192.0.2.2", "198.51.100.128", "2001:db9::1", "127.0.0.1"}) {
    EXPECT_FALSE(list.contains(address_of(out))) << out;
  }
}

TEST_F(StudioAccess, ItServesTlsWithACertificate) {
  ASSERT_EQ(run("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key "
                "-out cert -subj /CN=studio -addext subjectAltName=IP:127.0.0.1")
                .status,
            0);
  EXPECT_THAT(
      run("puzzlesmith serve --store s --settings c port=0 tls_certificate=key tls_key=key").err,
      HasSubstr("cannot start TLS"));
  start("tls_certificate=cert tls_key=key");
  const std::string origin = "https://127.0.0.1:" + std::to_string(client().port);
  EXPECT_EQ(run("curl -sS --noproxy '*' --cacert cert -w '%{http_code}' -d name=A -H 'Origin: " +
                origin + "' " + origin + "/sokoban/templates")
                .out,
            "303");
  EXPECT_NE(get("/").status, 200);
}

TEST_F(StudioAccess, ThePublicFolderGivesItsOwnFilesAndNoOthers) {
  ASSERT_EQ(run("mkdir -p www/sub && echo hello >'www/a b.txt' && echo page >www/sub/index.html && "
                "echo no | tee www/.hidden www2 >secret && ln -s ../secret www/link")
                .status,
            0);
  start("public_folder=www");
  EXPECT_EQ(get("/public/a%20b.txt").body, "hello\n");
  EXPECT_THAT(get("/public/sub/").headers["content-security-policy"], HasSubstr("sandbox"));
  for (const std::string path :
       {"../secret", "%2e%2e%2fsecret", "../www2", "link", ".hidden", "a%20b.txt%00", "none"}) {
    EXPECT_EQ(get("/public/" + path).status, 404) << path;
  }
}

}  // namespace
}  // namespace puzzlesmith::testing
