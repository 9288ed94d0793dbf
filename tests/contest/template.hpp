// What contest templates commonly define. The tests paste the snippet above and below it.
#include <iostream>
#include <set>
#include <string>
#include <vector>
#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#endif
using namespace std;

// NOLINTBEGIN(bugprone-macro-parentheses): real templates omit them
#define int long long
#define all(v) (v).begin(), (v).end()
#define sz(v) ((int)(v).size())
#define pb push_back
#define mp make_pair
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define FOR(i, from, to) for (int i = (from); i < (to); ++i)
#define each(item, v) for (auto& item : v)
#define abs(v) ((v) < 0 ? -(v) : (v))
#define bits(v) __builtin_popcountll(v)
#define clear(v) memset(v, 0, sizeof v)
#define file(name) freopen(name ".in", "r", stdin)
// NOLINTEND(bugprone-macro-parentheses)
#define debug(...) 42
#define error(...) fprintf(stderr, __VA_ARGS__)
#define getc() getchar()
#define read freopen("in.txt", "r", stdin)
#define p 1000000007
#define endl '\n'
#define line cout << endl
#define end return 0
#define in :
#define f first
#define s second
#define fi first
#define se second
#define F first
#define S second
#define a first
#define b second
#define x first
#define y second
#define INF 1000000000
#define infinity 1000000000
#define MOD 998244353
#define MAX 200005
#define N 100005
#define M 200005

typedef long long ll;
typedef vector<int> vi;
typedef pair<int, int> pii, pi;
static int g[N], parent[N], order[N], found;
void solve();
