"""A secret is masked in every form in which people write one, and ordinary text stays readable."""

import pytest

from navin.calls.masking import masked
from navin.generated.calls.excerpts import MAX_END_CHARS

# Its shape does not give it away, so only its place can.
FORMS = r"""
password = "swordfish"
password="open swordfish"
password = "open\" swordfish"
password: str = "swordfish"
password := `swordfish`
'password' => 'swordfish',
config["password"] = "swordfish"
password = "never closed swordfish
PASSWORD=$swordfish
PASSWORD=-swordfish
PASSWORD=open\ swordfish
PASSWORD=open,swordfish
DB_PASS ?= swordfish
ARGS=--password swordfish
AUTH=token swordfish
ARGS="api_key swordfish"
$env:API_KEY = 'swordfish'
password: open swordfish
- **Password:** `swordfish`
The admin password is swordfish.
<password>swordfish</password>
<add key="DbPassword" value="swordfish"/>
{"name": "DB_PASSWORD", "value": "swordfish"}
curl -d "{\"password\":\"swordfish\"}"
curl -d "{\"user\": \"me\", \"api_key\" : \"open swordfish\"}"
"{\\\"secret\\\":\\\"swordfish\\\"}"
curl -d 'user=me&password=swordfish'
curl -H "Authorization: ApiKey swordfish" https://example.com
curl -H 'Proxy-Authorization: Digest username="me", response="swordfish"'
Authorization: Token token=swordfish
{"Authorization": "Custom swordfish"}
curl -H "X-Api-Key: swordfish"
curl -H "Cookie: theme=dark; login=swordfish" https://example.com
Set-Cookie: a=b; c=swordfish; Path=/
curl --cookie "a=b; c=swordfish"
curl -s -b 'a=b; c=swordfish' https://example.com
curl -u me:swordfish https://example.com
git clone https://swordfish@example.com/a.git
psql postgres://me:open/swordfish@db/app
migrate me:swordfish@tcp(db)/app
sqlplus me/swordfish@db
sqlcmd -S db -U sa -P swordfish
sqlcmd -P "open swordfish" -Q "select 1"
SQLCMD.EXE -Pswordfish
anyclient -U me -P swordfish
anyclient -u me -p swordfish
mysql -h db -p'open swordfish'
ldapsearch -D me -w swordfish
smbclient //files/a -U me%swordfish
openssl rsa -passin pass:swordfish
gh secret set NAME -b swordfish
htpasswd -bc users me swordfish
CREATE USER me IDENTIFIED BY 'swordfish';
mysql -e "alter user me identified with native by 'open swordfish'"
ALTER ROLE me WITH PASSWORD 'swordfish'
CREATE LOGIN me WITH PASSWORD = N'swordfish'
SET PASSWORD FOR me = PASSWORD('swordfish')
Server=db;User Id=me;Pwd=swordfish;
redis-cli AUTH swordfish
aws configure set aws_secret_access_key swordfish
npm config set //example.com/:_authToken swordfish
run(["deploy", "--password", "swordfish"])
ConvertTo-SecureString "swordfish" -AsPlainText
echo me:swordfish | chpasswd
docker login --password-stdin <<< swordfish
java -Ddb.password=swordfish -jar app.jar
"""


@pytest.mark.parametrize("text", FORMS.strip().splitlines())
def test_a_secret_is_masked_and_so_is_its_copy(text):
    [shown] = masked([text])
    assert "swordfish" not in shown
    assert "open" not in shown.replace("openssl", "")


@pytest.mark.parametrize("header", ["Authorization: ApiKey swordfish", "Cookie: a=swordfish; theme=dark"])
def test_an_error_that_repeats_a_part_of_a_header_is_masked(header):
    assert masked([f'curl -H "{header}" -s', "swordfish has expired"]) == [
        f'curl -H "{header.partition(":")[0]}: ***" -s',
        "*** has expired",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "mkdir -p build && grep -P 'a.b' src/auth.py",
        "git push -u origin main",
        "gh auth status",
        'deploy --token "$TOKEN" --verbose',
        "CI=true npm test",
        "npx @scope/tool --port 3001",
        "Run `python3 -m pytest`, and keep the key facts short.",
        "bash: python: command not found",
    ],
)
def test_ordinary_text_stays(text):
    assert masked([text]) == [text]


def test_only_the_start_of_a_long_text_is_looked_at_and_shown():
    assert masked(["a=b;" * MAX_END_CHARS + "password=swordfish"]) == ["a=b;" * (MAX_END_CHARS // 4)]


def test_the_command_after_a_secret_that_sounds_like_one_stays():
    command = "API_TOKEN=TOPSECRET DB_PASSWORD=my_secret kiln fire"
    assert masked([command, "kiln: no"]) == ["API_TOKEN=*** DB_PASSWORD=*** kiln fire", "kiln: no"]
